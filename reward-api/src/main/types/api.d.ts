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
  pools: Record<string, { name: string; purchaseLimitPerPerson: number | null }>;
};
type OwnReservation = Reservation & { throughRoom: boolean; holdSeconds: number; received: boolean; checkout: "NEVER" | "DONE" | "OUTDATED" };
type BillingEntry = Schemas["BillingEntry"];
type Refund = { payerFundingId: string; payerUserId: string; reference: string | null; amount: number };
type Cancelled = { fundingId: string; at: string; reservedItems: ReservedItem[]; refundToOthers: number };
type OwnRefund = { fundingId: string | null; at: string; amount: number; settled: boolean };
type Given = { at: string; reservedItems: ReservedItem[] };
type Update = {
  position: number;
  all: boolean;
  project: Heading | null;
  rewards: Reward[];
  layouts: Record<string, string>;
  seats: Record<string, Record<SeatStatus, string[]>>;
};
type View = import("preact").ComponentChildren;
type Form = import("../resources/static/assets/console/form/form.js").Form;
type FormRequest = import("../resources/static/assets/console/form/form.js").Request;
/** A method, a path, and optionally a body, headers and a timeout. */
type Call = Parameters<typeof import("../resources/static/assets/common/http.js").call>;
