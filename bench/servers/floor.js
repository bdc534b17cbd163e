import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http);
io.on('connection', (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.on('command', (command, acknowledge) => {
    io.to(table).emit('update', command);
    acknowledge({ ok: true });
  });
  socket.emit('view', {});
});
http.listen(Number(process.argv[2]), '127.0.0.1', () => console.log('Listening'));
