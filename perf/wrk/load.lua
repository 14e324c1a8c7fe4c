-- Arguments: workload, series (four hex digits), count (0 for no limit), quantity, and reward ids.
local workload, series, count, quantity, rewards
local sent, answered, held = 0, 0, {}
statuses = {}

-- Spread over the index as random ids would be.
local function id(n, kind)
  return string.format("%08x-%s-4000-8%03x-%012x", (n * 2654435761) % 4294967296, series, kind, n)
end

local function call(method, path, user, body)
  return string.format(
    "%s /internal/%s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer bench-token\r\nX-User-Id: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s",
    method, path, user, #body, body)
end

local function reserve()
  sent = sent + 1
  return call("POST", "rewards/reserve-stock", id(sent, 2),
    string.format('{"fundingId":"%s","items":[{"rewardId":"%s","quantity":%d}]}', id(sent, 1), rewards[math.random(#rewards)], quantity))
end

local function reserveThenConfirm()
  local hold = table.remove(held)
  return hold and call("POST", "rewards/confirm-reservations/" .. hold[1], hold[2], "") or reserve()
end

-- Here the quantity is the number of commands in a call. The format gets a user, a funding, a reward, a minute, a second and a number.
local function batch(format)
  return function()
    local commands = {}
    for i = 1, quantity do
      sent = sent + 1
      commands[i] = string.format(format, id(sent, 2), id(sent, 1), rewards[1], sent % 60, sent % 59, sent)
    end
    return call("POST", "reservations/batch", id(0, 2), '{"commands":[' .. table.concat(commands, ",") .. "]}")
  end
end

local workloads = {
  reserve = reserve,
  confirm = reserveThenConfirm,
  batch = batch('{"type":"RESERVE","userId":"%s","fundingId":"%s","items":[{"rewardId":"%s","quantity":1}]}'),
  import = batch(
    '{"type":"IMPORT","userId":"%s","fundingId":"%s","items":[{"rewardId":"%s","quantity":1,"itemAmount":25000}],'
      .. '"createdAt":"2024-03-01T09:%02d:%02dZ","confirmedAt":"2024-03-02T09:00:00Z","reference":"ORD-%d"}'),
}

function init(args)
  workload, series, count, quantity = args[1], args[2], tonumber(args[3]), tonumber(args[4])
  rewards = {unpack(args, 5)}
  math.randomseed(tonumber(series, 16))
end

function request()
  return workloads[workload]()
end

function response(status, _, body)
  local key = tostring(status)
  statuses[key] = (statuses[key] or 0) + 1
  if workload == "confirm" and body:find('"PENDING"', 1, true) then
    table.insert(held, {body:match('"fundingId":"(.-)","userId":"(.-)"')})
  end
  answered = answered + (status == 200 and 1 or 0)
  if count > 0 and answered == count then
    io.write("REACHED\n")
    io.flush()
    wrk.thread:stop()
  end
end

local thread
function setup(only)
  thread = only
end

function done(summary, latency)
  local counts = {}
  for status, n in pairs(thread:get("statuses")) do
    table.insert(counts, string.format('"%s":%d', status, n))
  end
  local errors = summary.errors
  io.write(string.format(
    'RESULT{"rate":%f,"p50":%f,"p99":%f,"max":%f,"requests":%d,"timeouts":%d,"broken":%d,"statuses":{%s}}\n',
    summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3, latency.max / 1e3,
    summary.requests, errors.timeout, errors.connect + errors.read + errors.write, table.concat(counts, ",")))
end
