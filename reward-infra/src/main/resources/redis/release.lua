-- Ends claims. KEYS[i] is a reward's hash of claims; ARGV[3i-2], ARGV[3i-1] and ARGV[3i] are a seat, the funding whose
-- claim it must be ('' for anyone's), and whether PostgreSQL found the seat taken. Such a claim stays until its
-- deadline to turn others away, but counts against no user.
for i, claims in ipairs(KEYS) do
  local seat, funding, taken = ARGV[3 * i - 2], ARGV[3 * i - 1], ARGV[3 * i]
  local by, deadline = string.match(redis.call('HGET', claims, seat) or '', '(%S+) %S+ (%d+)')
  if by and (funding == '' or funding == by) then
    if taken == 'true' then
      redis.call('HSET', claims, seat, '- - ' .. deadline)
    else
      redis.call('HDEL', claims, seat)
    end
  end
end
return 0
