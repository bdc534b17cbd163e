import { PNG } from './campaign';

const bytes = (base64: string) => Buffer.from(base64, 'base64');

/** A few pixels in each format, as real encoders wrote them. */
export const PICTURES = [
  ['a PNG', 'image/png', PNG],
  [
    'a JPEG',
    'image/jpeg',
    bytes(
      '/9j/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAIAAgDASIAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABwQAAIABwAAAAAAAAAAAAAAAAABESJRcYHR8P/EABQBAQAAAAAAAAAAAAAAAAAAAAD/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwAoUSu+1hzgAP/Z',
    ),
  ],
  [
    'a progressive JPEG',
    'image/jpeg',
    bytes(
      '/9j/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wgARCAAIAAgDASIAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABQBAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhADEAAAAQP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oACAEBAAEFAn//xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oACAEDAQE/AX//xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oACAECAQE/AX//xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oACAEBAAY/An//xAAVEAEBAAAAAAAAAAAAAAAAAADw4f/aAAgBAQABPyEX/9oADAMBAAIAAwAAABAD/8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAAgBAwEBPxB//8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAAgBAgEBPxB//8QAGxABAAAHAAAAAAAAAAAAAAAAAQARUXGB0fD/2gAIAQEAAT8QJUC72sMf/9k=',
    ),
  ],
  [
    'a GIF of two frames',
    'image/gif',
    bytes(
      'R0lGODlhCAACAIIAAExpcf//AAAAAP8AAAD//////wAA/wAAACH5BAUAAAAALAAAAAAIAAIAAAMIKDQWUoo5WBIAIfkEBQAAAAAsAAAAAAgAAgAAAwk4FFYAAzD3SAIAOw==',
    ),
  ],
  [
    'a WebP of two frames',
    'image/webp',
    bytes(
      'UklGRrgAAABXRUJQVlA4WAoAAAASAAAABwAAAQAAQU5JTQYAAAD/////AQBBTk1GRgAAAAAAAAAAAAcAAAEAAGQAAAJWUDhMLgAAAC8HQAAALyAQSNofeo35FxAU+T/a/AeyISRAMSNJcHQuhf0vwiiswkb0P3bivxZBTk1GPgAAAAAAAAAAAAcAAAEAAGQAAABWUDhMJQAAAC8HQAAQJzD/AoIi/0eb//kPsEECCgEgQIONQAghhFBE/4NyOhwA',
    ),
  ],
] as const;
