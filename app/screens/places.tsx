import { later } from '@/browser/later';
import type { Place } from '@/finding/findables';
import { RecordDialog } from '@/record/record';
import { RulesReference } from '@/rules/reference';
import { BoundariesDialog } from '@/safety/boundaries';
import { DiscordDialog } from '@/seats/discord';
import { OwnSeatDialog } from '@/seats/own-seat';
import { PairDialog } from '@/seats/pair-screen';
import { SeatsDialog } from '@/seats/seats';
import { SettingsDialog } from '@/seats/settings';
import { BookOpen, History, MessageCircle, PencilRuler, Settings, Shield, Smartphone, Tv, Users } from 'lucide-react';

const HouseRules = later(() => import('@/rules/house-rules'));

/** The rarer parts of the table, which the menu and the command palette both lead to. */
export const places: Place[] = [
  { name: 'Rules', icon: BookOpen, dialog: <RulesReference /> },
  { name: 'House rules', icon: PencilRuler, dialog: <HouseRules />, gmOnly: true },
  { name: 'Evenings and log', icon: History, dialog: <RecordDialog /> },
  { name: 'Lines and veils', icon: Shield, dialog: <BoundariesDialog /> },
  { name: 'Your seat', icon: Smartphone, dialog: <OwnSeatDialog /> },
  { name: 'Seats and screens', icon: Users, dialog: <SeatsDialog />, gmOnly: true },
  { name: 'Pair a television', icon: Tv, dialog: <PairDialog />, gmOnly: true },
  { name: 'Discord', icon: MessageCircle, dialog: <DiscordDialog />, gmOnly: true },
  { name: 'Table and backup', icon: Settings, dialog: <SettingsDialog />, gmOnly: true },
];
