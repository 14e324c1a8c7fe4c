// What the service answers, for the pages' type check. `npm run types` generates the schemas from docs/openapi.yaml.

type Schemas = import("../../../target/openapi").components["schemas"];

type Draw = Schemas["Draw"];
type RewardOption = Schemas["OptionView"];
type Room = Schemas["RoomView"];
type Reward = Schemas["RewardView"];
type Pool = Schemas["PoolView"];
type Project = Schemas["ProjectView"];
type Ending = Schemas["EndingView"];
type Item = Omit<Schemas["ItemRequest"], "optionId"> & { optionId?: string | null };
type Reservation = Schemas["Reservation"];
type ReservedItem = Schemas["ReservedItem"];
type Seat = Schemas["SeatView"];
type SeatStatus = Seat["status"];
type Turn = Schemas["Turn"];
type Edit = Schemas["Edit"];

// The backer's page has routes of its own, which are not described.

type Money = { currency: string; currencyDigits: number };
type Heading = Money & {
  name: string | null;
  ending: (Pick<Ending, "outcome" | "payBy"> & { endedAt: string }) | null;
  poolNames: Record<string, string>;
};
type OwnReservation = Reservation & { throughRoom: boolean; holdSeconds: number; received: boolean; checkout: "NEVER" | "DONE" | "OUTDATED" };
type BillingEntry = Schemas["BillingEntry"];
type Refund = { payerFundingId: string; payerUserId: string; reference: string | null; amount: number };
type Cancelled = { fundingId: string; at: string; reservedItems: ReservedItem[]; refund: number; refundToOthers: number };
type Given = { at: string; reservedItems: ReservedItem[] };
type Update = {
  position: number;
  all: boolean;
  project: Heading | null;
  rewards: Reward[];
  seats: Record<string, Record<SeatStatus, string[]>>;
};
