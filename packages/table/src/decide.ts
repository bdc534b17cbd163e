import type { Command, CommandType, Fields, Id } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { happens, isGm, onlyTheGm, together, type Act, type Context, type Decider } from './act';
import { copyCharacter, createCharacter, takeReadyMade } from './characters/create';
import { changeHealth, describeCharacter, editCharacter, nameSkill } from './characters/edit';
import { advance } from './characters/growth';
import { changeRules } from './characters/house-rules';
import { awardParty, awardPoints } from './characters/purse';
import { deleteCharacter, handCharacter, retireCharacter, showCharacter, sitOut } from './characters/roster';
import { answerCheck } from './checks/answer';
import { callCheck, callContest, proposeCheck, tryCheck } from './checks/call';
import { revealCheck, withdrawCheck } from './checks/close';
import { deleteCall, saveCall } from './checks/saved';
import { endEvening } from './evenings/commands';
import { deleteClock, endFight, passTurn, saveClock, setTurnOrder } from './fights/commands';
import { decideAs, type Decision } from './log/decision';
import { withEvents } from './log/evolve';
import { recalling } from './log/recall';
import { answerRequest, withdrawRequest } from './requests/commands';
import { addBoundary, pause, removeBoundary, resume } from './safety/commands';
import { deleteHandout, endScene, saveHandout, showHandout } from './scenes/commands';
import { changeSettings, removeSeat, renameSeat, replaceInvite, setRole } from './seats/commands';
import type { Table } from './table';
import { removeLine, roll, say } from './talk/chat';
import { saveNote } from './talk/notes';
import { undo } from './undo/undo';

const forTheGm = {
  setRole,
  removeSeat,
  replaceInvite,
  changeSettings,
  answerRequest,
  copyCharacter,
  editCharacter,
  showCharacter,
  handCharacter,
  retireCharacter,
  deleteCharacter,
  awardPoints,
  awardParty,
  changeRules,
  callCheck,
  callContest,
  withdrawCheck,
  revealCheck,
  saveCall,
  deleteCall,
  undo,
  removeLine,
  saveHandout,
  showHandout,
  deleteHandout,
  endScene,
  setTurnOrder,
  passTurn,
  endFight,
  saveClock,
  deleteClock,
  resume,
  removeBoundary,
  endEvening,
};

/** Each of these checks for itself that the seat, character or note is the sender's own. */
const forPlayersToo = {
  renameSeat,
  withdrawRequest,
  createCharacter,
  takeReadyMade,
  describeCharacter,
  nameSkill,
  changeHealth,
  sitOut,
  advance,
  answerCheck,
  proposeCheck,
  tryCheck,
  say,
  roll,
  saveNote,
  pause,
  addBoundary,
};

const deciders: { [Type in CommandType]: Decider<Type> } = { ...forTheGm, ...forPlayersToo };

export const commandPermissions = Object.fromEntries(
  Object.keys(deciders).map((type) => [type, type in forTheGm ? 'gm' : 'player']),
) as Record<CommandType, 'gm' | 'player'>;

/** Nothing may record who sent such a command: not its receipt, and not the server's output. */
export const isAnonymous = ({ type }: Pick<Command, 'type'>) => type === 'pause' || type === 'addBoundary';

const stoppedByPause = new Set<CommandType>(['callCheck', 'callContest', 'answerCheck', 'tryCheck']);

function run<Type extends CommandType>(act: Act, type: Type, fields: Fields<Type>) {
  if (commandPermissions[type] === 'gm' && !isGm(act.seat)) return onlyTheGm(act.table, `send ${type}`);
  if (act.table.paused && stoppedByPause.has(type)) return refuse('conflict', 'The game is paused.', 'paused');
  return deciders[type](act, fields);
}

export const decide = (table: Table, seat: Id, command: Command, context: Context): Decision | Refused =>
  decideAs(table, seat, context, (act) => {
    const recalled = recalling(command, context.recalled);
    if (recalled.length === 0) return run(act, command.type, command);
    const effects = run({ ...act, table: withEvents(table, recalled) }, command.type, command);
    return isRefused(effects) ? effects : together(happens(...recalled), effects);
  });
