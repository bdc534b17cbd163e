const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export const timeText = (at: number) => clock.format(at);
export const dayText = (at: number) => calendar.format(at);
