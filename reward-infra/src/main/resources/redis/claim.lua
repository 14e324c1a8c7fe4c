-- Claims all of a request's seats or none. Running it again for the same funding changes nothing but the deadline.
-- KEYS: for each reward, its hash of claims (seat -> "funding user deadline") and the set of seats this user claimed.
-- ARGV: funding, user, lifetime in ms, and for each reward {limit, seats} as JSON; a limit of 0 is none.
local funding, user, lifetime, rewards = ARGV[1], ARGV[2], tonumber(ARGV[3]), cjson.decode(ARGV[4])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function rival(claims, seat)
  local by, buyer, deadline = string.match(redis.call('HGET', claims, seat) or '', '(%S+) (%S+) (%d+)')
  return by and by ~= funding and tonumber(deadline) > now and buyer
end

local lost
for i, reward in ipairs(rewards) do
  local claims, own = KEYS[2 * i - 1], KEYS[2 * i]
  if reward.limit > 0 then
    local count = #reward.seats
    for _, seat in ipairs(redis.call('SMEMBERS', own)) do
      if rival(claims, seat) == user then count = count + 1 end
    end
    if count > reward.limit then return {'PURCHASE_LIMIT', tostring(i - 1), tostring(count)} end
  end
  for _, seat in ipairs(reward.seats) do
    if rival(claims, seat) then
            lost = lost or {'SEAT_TAKEN', tostring(i - 1)}
            if lost[2] == tostring(i - 1) then table.insert(lost, seat) end
        end
  end
end
if lost then return lost end

for i, reward in ipairs(rewards) do
  local claims, own = KEYS[2 * i - 1], KEYS[2 * i]
  for _, seat in ipairs(reward.seats) do
    redis.call('HSET', claims, seat, string.format('%s %s %.0f', funding, user, now + lifetime))
    redis.call('SADD', own, seat)
  end
  redis.call('PEXPIRE', claims, lifetime)
  redis.call('PEXPIRE', own, lifetime)
end
return {'OK'}
