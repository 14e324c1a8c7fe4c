// The one word for each state. An operator's differs from a backer's only where it is given below.
import { translator } from "./language.js";

const FOR_BACKERS = /** @satisfies {Record<string, [string, string]>} */ ({
  UPCOMING: ["Upcoming", "오픈 예정"],
  AVAILABLE: ["On sale", "판매 중"],
  SOLD_OUT: ["Sold out", "품절"],
  CLOSED: ["Closed", "마감"],
  CANCELLED: ["Cancelled", "취소됨"],
  WAITING: ["Waiting", "대기 중"],
  QUEUED: ["Queued", "접수됨"],
  PENDING: ["Held", "선점 중"],
  CONFIRMED: ["Paid", "결제 완료"],
  RESTORED: ["Cancelled", "취소됨"],
  ADDED: ["Added to an order", "주문에 추가됨"],
  EXPIRED: ["Expired", "만료됨"],
  REJECTED: ["Wait ended", "대기 종료"],
  // A seat's looks.
  free: ["Free", "선택 가능"],
  held: ["Held for someone else", "다른 분 선점 중"],
  sold: ["Paid by someone else", "다른 분 결제 완료"],
  blocked: ["Not on sale", "판매 안 함"],
  mine: ["Held for you", "내가 선점 중"],
  moving: ["Moving", "옮기는 중"],
  paid: ["Paid, and yours", "내가 결제 완료"],
  chosen: ["Selected", "선택됨"],
});

/** @type {typeof FOR_BACKERS} */
const FOR_OPERATORS = {
  ...FOR_BACKERS,
  RESTORED: ["Restored", "반환됨"],
  REJECTED: ["Turned away", "미배정"],
  held: FOR_BACKERS.PENDING,
  sold: FOR_BACKERS.CONFIRMED,
  blocked: ["Blocked", "차단됨"],
};

export const stateName = translator(location.pathname.startsWith("/console") ? FOR_OPERATORS : FOR_BACKERS);
