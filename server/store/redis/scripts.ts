import { createHash } from 'node:crypto';

export interface Script {
  source: string;
  sha: string;
}

const script = (source: string): Script => ({ source, sha: createHash('sha1').update(source).digest('hex') });

/** For what a Redis that is out of memory must still do, so that its tables can be read, saved elsewhere and deleted. */
const evenWhenFull = (source: string) => script(`#!lua flags=allow-oom${source}`);

/**
 * ARGV: the publishing command, and the key of a log and of its channel. It writes nothing, but a script that opens
 * with this line is refused whenever a write would be: out of memory, read-only, short of replicas or failing to save.
 */
export const PROBE = script(`#!lua
  if not redis.acl_check_cmd('XADD', ARGV[2], '*', 'entry', '') then
    return redis.error_reply('NOPERM This Redis user may not write to the keys plotpoint:*.')
  end
  local listen = ARGV[1] == 'PUBLISH' and 'SUBSCRIBE' or 'SSUBSCRIBE'
  if not (redis.acl_check_cmd(ARGV[1], ARGV[3], '') and redis.acl_check_cmd(listen, ARGV[3])) then
    return redis.error_reply('NOPERM This Redis user may not use the channels plotpoint:*.')
  end
`);

/**
 * KEYS: log, receipts, records, pictures, wake.
 * ARGV: the expected end, the publishing command, the wake-up, then triples of a step, a name and a value.
 */
export const APPEND = script(`
  for i = 4, #ARGV, 3 do
    if ARGV[i] == 'receipt' or ARGV[i] == 'ask' then
      local answer = redis.call('HGET', KEYS[2], ARGV[i + 1])
      if answer then return {'repeated', answer} end
    end
  end
  local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
  if (last and last[1] or '0-0') ~= ARGV[1] then return {'conflict'} end

  for i = 4, #ARGV, 3 do
    local step, name, value = ARGV[i], ARGV[i + 1], ARGV[i + 2]
    if step == 'entry' then redis.call('XADD', KEYS[1], name, 'entry', value)
    elseif step == 'receipt' then redis.call('HSET', KEYS[2], name, value)
    elseif step == 'record' then redis.call('HSET', KEYS[3], name, value)
    elseif step == 'drop-record' then redis.call('HDEL', KEYS[3], name)
    elseif step == 'picture' then redis.call('HSET', KEYS[4], name, value)
    elseif step == 'drop-picture' then redis.call('HDEL', KEYS[4], name)
    end
  end
  if ARGV[3] ~= '' then redis.call(ARGV[2], KEYS[5], ARGV[3]) end
  return {'agreed'}
`);

/** KEYS: log, snapshot. A table that was removed meanwhile gets none. */
export const SAVE_SNAPSHOT = script(`
  if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('SET', KEYS[2], ARGV[1]) end
`);

/** KEYS: log, presence, wake. ARGV: the publishing command, this server, its seats. */
export const ATTEND = evenWhenFull(`
  if redis.call('EXISTS', KEYS[1]) == 0 then return {} end
  if (redis.call('HGET', KEYS[2], ARGV[2]) or '') ~= ARGV[3] then
    if ARGV[3] == '' then redis.call('HDEL', KEYS[2], ARGV[2]) else redis.call('HSET', KEYS[2], ARGV[2], ARGV[3]) end
    redis.call(ARGV[1], KEYS[3], 'presence ' .. ARGV[2])
  end
  return redis.call('HGETALL', KEYS[2])
`);

/**
 * KEYS: log, lease. ARGV: who asks, for how long, and perhaps a bookmark. Answers whether they hold it, and the bookmark.
 * A lease that was taken while the clock was ahead has ended.
 */
export const LEASE = script(`
  if redis.call('EXISTS', KEYS[1]) == 0 then return {0} end
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local holder, at, ms = unpack(redis.call('HMGET', KEYS[2], 'holder', 'at', 'ms'))
  if holder == ARGV[1] and ARGV[3] then redis.call('HSET', KEYS[2], 'bookmark', ARGV[3]) end
  local isFree = not holder or holder == ARGV[1] or now >= at + ms or now < at - 60000
  if isFree then redis.call('HSET', KEYS[2], 'holder', ARGV[1], 'at', now, 'ms', ARGV[2]) end
  return {isFree and 1 or 0, redis.call('HGET', KEYS[2], 'bookmark')}
`);

/** KEYS: all of a table's, with the channel last. ARGV: the publishing command. */
export const ERASE = evenWhenFull(`
  redis.call('UNLINK', unpack(KEYS, 1, #KEYS - 1))
  redis.call(ARGV[1], KEYS[#KEYS], 'removed')
`);

/**
 * KEYS: servers, drafts. ARGV: this server, how long it counts as alive. Time is Redis's own, so that the servers'
 * clocks need not agree. Answers whether this server had counted as dead, who is alive, and the drafts of the dead.
 */
export const BEAT = evenWhenFull(`
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
  -- A server that died while the clock was ahead would otherwise live until that time comes round.
  redis.call('ZREMRANGEBYSCORE', KEYS[1], now + ARGV[2] + 60000, '+inf')
  local returned = redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])

  local drafts, abandoned = redis.call('HGETALL', KEYS[2]), {}
  for i = 1, #drafts, 2 do
    if not redis.call('ZSCORE', KEYS[1], drafts[i + 1]) then
      redis.call('HSET', KEYS[2], drafts[i], '')
      table.insert(abandoned, drafts[i])
    end
  end
  return {returned, redis.call('ZRANGE', KEYS[1], 0, -1), abandoned}
`);

/**
 * KEYS: tables, drafts, foundings. ARGV: the table, this server, and perhaps a receipt and its answer.
 * A draft that was given up for removal is not kept.
 */
export const KEEP = script(`
  local earlier = ARGV[3] and redis.call('HGET', KEYS[3], ARGV[3])
  if earlier then return earlier end
  if redis.call('HGET', KEYS[2], ARGV[1]) ~= ARGV[2] then return 0 end
  if ARGV[3] then redis.call('HSET', KEYS[3], ARGV[3], ARGV[4]) end
  redis.call('SADD', KEYS[1], ARGV[1])
  redis.call('HDEL', KEYS[2], ARGV[1])
  return 1
`);

/**
 * KEYS: tables, drafts. ARGV: the table, and 'draft' if one that was kept is to be spared.
 * As a draft of nobody, a table that is half removed is finished off by the next beat.
 */
export const CONDEMN = evenWhenFull(`
  if ARGV[2] == 'draft' and redis.call('SISMEMBER', KEYS[1], ARGV[1]) == 1 then return 0 end
  redis.call('SREM', KEYS[1], ARGV[1])
  redis.call('HSET', KEYS[2], ARGV[1], '')
  return 1
`);

/** KEYS: drafts, held. */
export const FORGET = evenWhenFull(`
  for _, kind in ipairs({'/pictures', '/restore'}) do
    local bytes = redis.call('HGET', KEYS[2], ARGV[1] .. kind)
    if bytes then
      redis.call('HDEL', KEYS[2], ARGV[1] .. kind)
      redis.call('HINCRBY', KEYS[2], 'sum', '-' .. bytes)
    end
  end
  redis.call('HDEL', KEYS[1], ARGV[1])
`);

/** KEYS: tables, drafts, held. ARGV: the table, the kind, the bytes, the limit. */
export const RESERVE = script(`
  local name = ARGV[1] .. '/' .. ARGV[2]
  local growth = ARGV[3] - (redis.call('HGET', KEYS[3], name) or 0)
  if growth > 0 and (redis.call('HGET', KEYS[3], 'sum') or 0) + growth > tonumber(ARGV[4]) then return 0 end
  if growth == 0 or redis.call('SISMEMBER', KEYS[1], ARGV[1]) + redis.call('HEXISTS', KEYS[2], ARGV[1]) == 0 then
    return 1
  end
  if ARGV[3] == '0' then redis.call('HDEL', KEYS[3], name) else redis.call('HSET', KEYS[3], name, ARGV[3]) end
  redis.call('HINCRBY', KEYS[3], 'sum', string.format('%d', growth))
  return 1
`);
