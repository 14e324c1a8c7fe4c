import { translator } from "../common/language.js";

export const t = translator({
  stage: ["STAGE", "무대"],
  map: [
    "Seat map. Enter goes to the seats, arrow keys move, plus and minus zoom.",
    "좌석 배치도. Enter로 좌석에 들어가고, 화살표 키로 이동하며, +와 -로 확대·축소합니다.",
  ],
  closer: ["Tap or click where you want to look closer", "자세히 볼 곳을 누르세요"],
  zoomIn: ["Zoom in", "확대"],
  zoomOut: ["Zoom out", "축소"],
  whole: ["Whole", "전체 보기"],
  section: ["Section…", "구역…"],
  seats: ["Seats", "좌석"],
  freeCount: ["{0} free", "{0}석 남음"],
  wheelchair: ["Wheelchair space", "휠체어석"],
});
