import { io } from 'socket.io-client';

// Seats that all connect at once, as a process of its own.

const [url, passes] = process.argv.slice(2);
await Promise.all(
  JSON.parse(passes).map((pass) => {
    const socket = io(url, { auth: { protocol: 1, ...pass }, transports: ['websocket'], forceNew: true });
    return new Promise((resolve, reject) => socket.once('view', () => resolve()).once('connect_error', reject));
  }),
);
console.log('Arrived');
