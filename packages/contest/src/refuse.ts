import { SnakeError } from '@snake/core';

export function refuse(field: string, problem: string): never {
  throw new SnakeError('invalid', field, `${field} ${problem}`);
}
