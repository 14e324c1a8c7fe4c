// What the backer can ask for. Each sends what the hold should come to, and then reads back what it is.
import { ask } from "../common/dialog.js";
import { Declined, newId, Refused } from "../common/http.js";
import { h } from "../common/view.js";
import { neverCheckedOut } from "./checkouts.js";
import { inTurn, refresh } from "./live.js";
import { lossesOf } from "./lost-items.js";
import { explain, t } from "./messages.js";
import { allowance, holdFor, holds, itemsIn, placeOrTurn, reservations, unitsOf } from "./reservations.js";
import { api } from "./session.js";
import { rewardOf, state, tell } from "./state.js";

let failures = 0;

/**
 * @param {() => Promise<unknown>} action
 * @param {boolean} [onlyIfEarlierWork] whether to drop it if a click that is still under way fails
 */
export function act(action, onlyIfEarlierWork = false) {
  const failuresAtClick = failures;
  return inTurn(async () => {
    if (onlyIfEarlierWork && failures > failuresAtClick) return;
    tell(null);
    document.body.ariaBusy = "true";
    try {
      // Another browser may have taken it to checkout, which makes no event.
      if (holds().some(neverCheckedOut)) await refresh().catch(() => undefined);
      await action();
    } catch (failure) {
      failures++;
      const known = state.reservations;
      if (failure instanceof Declined) tell({ kind: "warn", text: failure.message });
      else if (!(failure instanceof Refused)) throw failure;
      else if (failure.undecided)
        tell({
          kind: "bad",
          text: t("unsure"),
          holds: () => JSON.stringify(state.reservations) === JSON.stringify(known),
        });
      else tell({ kind: "bad", text: explain(failure) });
    } finally {
      document.body.ariaBusy = null;
    }
  });
}

/**
 * A call whose answer was lost, or whose resend was refused, has not failed if what it asked for is there.
 * @param {Parameters<typeof api>} call
 * @param {() => unknown} done
 */
async function send(call, done) {
  const failure = await api(...call).then(
    () => null,
    (thrown) => thrown,
  );
  await refresh().catch(() => undefined);
  if (failure && !done()) throw failure;
}

/** @type {typeof ask} While a question is open, another browser may take a hold to checkout. */
export async function askAndRefresh(...question) {
  const answer = await ask(...question);
  if (answer) await refresh().catch(() => undefined);
  return answer;
}

/** @type {(one: Item, other: Item) => boolean} */
export function sameStock(one, other) {
  return one.rewardId === other.rewardId && (one.optionId ?? null) === (other.optionId ?? null);
}

/**
 * Edits a hold's items, or starts one. A hold that is left with no items is released.
 * @param {OwnReservation | undefined} hold
 * @param {(items: Item[]) => Item[]} edit
 */
export async function change(hold, edit) {
  const before = (hold?.reservedItems ?? []).map(({ rewardId, optionId, quantity, seats }) => ({
    rewardId,
    optionId,
    quantity,
    seats,
  }));
  const items = await withoutOrphans(
    edit(before).filter(({ quantity }) => quantity > 0),
    before,
  );
  if (!items) return;
  if (items.length === 0) return hold && release(hold);
  if (hold && !(await agrees(hold, items))) return;
  const known = reservations().map(({ fundingId, revision }) => `${fundingId} ${revision}`);
  const asked = (/** @type {Item} */ item, /** @type {number} */ i) =>
    sameStock(item, items[i]) &&
    item.quantity === items[i].quantity &&
    (items[i].seats ?? []).every((seat) => item.seats?.includes(seat));
  await send(
    hold
      ? ["PUT", `/reservations/${hold.fundingId}/items`, { items, expectedRevision: hold.revision }]
      : ["POST", "/reservations", { key: newId(), items }],
    () =>
      holds().some(
        (now) =>
          !known.includes(`${now.fundingId} ${now.revision}`) &&
          now.reservedItems.length === items.length &&
          now.reservedItems.every(asked),
      ),
  );
}

/**
 * Whether the backer accepts what it would cost them, for the reservation as it stood when they were asked.
 * @type {(hold: OwnReservation, items: Item[]) => Promise<boolean>}
 */
async function agrees(hold, items) {
  const question = items.length > 0 ? "sureToChange" : hold.throughRoom ? "sureToLeave" : "sureToRemove";
  for (let told = /** @type {string[]} */ ([]); ;) {
    const losses = lossesOf(hold, items);
    if (losses.every((loss) => told.includes(loss))) return true;
    told = losses;
    const content = losses.map((loss) => h("p", {}, loss));
    if (!(await askAndRefresh(t(question), t(items.length > 0 ? "changeAnyway" : "giveUp"), content))) return false;
    if (!reservations(hold.status).some(({ fundingId }) => fundingId === hold.fundingId))
      throw new Declined(explain({ code: "RESERVATION_CHANGED" }));
  }
}

/**
 * Add-ons go with their last main reward, if the backer agrees.
 * @param {Item[]} items
 * @param {Item[]} before
 */
async function withoutOrphans(items, before) {
  const orphans = items.filter(({ rewardId }) => {
    const hasMain = (/** @type {Item[]} */ some) =>
      some.some((item) => rewardOf(rewardId)?.addOnTo.includes(item.rewardId));
    return hasMain(before) && !hasMain(items);
  });
  const names = orphans.map(({ rewardId }) => rewardOf(rewardId)?.name).join(", ");
  const agreed =
    orphans.length === 0 || (await askAndRefresh(t("dropAddOns"), t("removeAll"), h("p", {}, t("addOnsGo", names))));
  return agreed ? items.filter((item) => !orphans.includes(item)) : null;
}

/**
 * @param {Reward} reward
 * @param {number} more
 */
export function requireAllowance(reward, more) {
  const limit = reward.purchaseLimitPerPerson;
  const movable = itemsIn(holds(), reward.rewardId).length > 0;
  if (more > 0 && more > allowance(reward))
    throw new Declined(
      limit ? t(movable ? "overLimit" : "atLimit", limit) : t("overUnpaid", state.campaign?.maxUnits ?? 0),
    );
}

/**
 * Asking twice for the same quantity is asking once.
 * @param {Item} item
 * @param {string} [fundingId] of the hold that has it
 */
export async function setQuantity(item, fundingId) {
  const reward = rewardOf(item.rewardId);
  const hold = fundingId ? holds().find((each) => each.fundingId === fundingId) : reward && holdFor(reward);
  const has = unitsOf(hold?.reservedItems.filter((each) => sameStock(each, item)) ?? []);
  if (has === item.quantity || (fundingId && !hold)) return;
  if (reward) requireAllowance(reward, item.quantity - has);
  await change(hold, (items) => {
    const first = items.findIndex((each) => sameStock(each, item));
    return first < 0
      ? [...items, item]
      : items.flatMap((each, i) => (i === first ? item : sameStock(each, item) ? [] : each));
  });
}

/**
 * @param {Reward} reward
 * @param {Item} item
 */
export async function join(reward, item) {
  if (placeOrTurn(reward)) return;
  requireAllowance(reward, item.quantity);
  await send(["POST", "/waits", { key: newId(), items: [item] }], () => placeOrTurn(reward));
}

/** @param {Reservation} hold */
export async function extend({ fundingId, expiresAt }) {
  const longer = () => holds().some((now) => now.fundingId === fundingId && now.expiresAt !== expiresAt);
  await send(["POST", `/reservations/${fundingId}/extend`], longer);
  if (!longer()) throw new Declined(t("noMoreTime"));
}

/** @param {OwnReservation} reservation */
export async function release(reservation) {
  const { fundingId } = reservation;
  if (!(await agrees(reservation, []))) return;
  await send(
    ["DELETE", `/reservations/${fundingId}`],
    () => !reservations("WAITING", "PENDING").some((now) => now.fundingId === fundingId),
  );
}

/** @param {Reservation} hold */
export async function checkOut({ fundingId }) {
  await api("POST", `/reservations/${fundingId}/checkout`);
  if (reservations("WAITING").length > 0) await api("POST", "/away");
  const url = new URL(state.campaign?.checkoutUrl ?? "", location.href);
  url.searchParams.set("fundingId", fundingId);

  location.assign(url);
}
