// What the service answers, for the pages' type check.
type Money = { currency: string; currencyDigits: number };
type Counts = { totalQuantity: number | null; held: number; sold: number; available: number | null };
type RewardOption = Counts & { optionId: string; name: string; additionalPrice: number };
type Room = { maxActive: number; graceSeconds: number | null; waiting: number; active: number };
type Reward = Counts & {
  rewardId: string;
  projectId: string;
  name: string;
  description: string | null;
  price: number;
  purchaseLimitPerPerson: number | null;
  holdSeconds: number | null;
  opensAt: string | null;
  closesAt: string | null;
  status: "UPCOMING" | "AVAILABLE" | "SOLD_OUT" | "CLOSED";
  options: RewardOption[];
  seatPlanId: string | null;
  waitingRoom: Room | null;
};
type Item = { rewardId: string; optionId?: string | null; quantity: number; seats?: string[]; fallback?: "NEAREST" };
type Reservation = {
  fundingId: string;
  userId: string;
  status: "WAITING" | "QUEUED" | "PENDING" | "CONFIRMED" | "RESTORED" | "EXPIRED" | "REJECTED";
  revision: number;
  expiresAt: string | null;
  totalAmount: number;
  reservedItems: (Item & { itemAmount: number })[];
  refusal?: { code: string; detail: string };
  history?: { type: string; at: string }[];
};
type SeatStatus = "FREE" | "HELD" | "SOLD";
type Seat = { seat: string; section: string | null; row: string; number: string; position: number; status: SeatStatus };
type Turn = { status: Reservation["status"]; ahead: number; soldOut: boolean; pollAfterSeconds: number };
type Update = { position: number; all: boolean; rewards: Reward[]; seats: Record<string, Record<SeatStatus, string[]>> };
