import { LocalDriver, matchMaker, ServerError, type IRoomCache } from '@colyseus/core';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { SnakeRoom } from './room.js';

const unavailable = () => new ServerError(503, 'Rooms cannot be made or found just now.');

/**
 * Finds a room on any process by asking for it. Each process lists only its own rooms, so no room
 * waits for Redis, and a Redis that comes back empty has lost none.
 */
export class Cluster extends LocalDriver {
  readonly presence: RedisPresence;
  readonly #redis: Redis;

  constructor(redisUrl: string) {
    super();
    this.#redis = new Redis(redisUrl, {
      // Colyseus catches no failed command, so commands wait until Redis is back.
      maxRetriesPerRequest: null,
      retryStrategy: () => 1000,
      socketTimeout: 5000,
    });
    this.presence = new RedisPresence(this.#redis);
    // The count of rooms that puts this process in line for new ones.
    this.#redis.on('ready', () => void matchMaker.stats.persist(true));
  }

  /** Refuses a request at once, where it would wait for Redis. */
  demandRedis(): void {
    if (this.#redis.status !== 'ready') throw unavailable();
  }

  override async findOne({ roomId = '' }: Partial<IRoomCache>): Promise<IRoomCache> {
    const local = await super.findOne({ roomId });
    if (local) return local;
    this.demandRedis();
    try {
      return await matchMaker.remoteRoomCall<SnakeRoom>(roomId, 'findListing', []);
    } catch {
      // A room that listens on its channel is only slow to answer.
      const [, listeners] = await this.#redis.pubsub('NUMSUB', `$${roomId}`);
      if (listeners) throw unavailable();
      return local;
    }
  }
}
