export { FriendSheet } from "./friend.tsx";
export { followRooms } from "./mirror.ts";
export {
  leaveWarning,
  OfferPrompt,
  Players,
  Rematch,
  RoomResult,
  RoomTools,
  roomTip,
} from "./panel.tsx";
export { enterRoom } from "./records.ts";
export { StopSearch, searchTip } from "./search.tsx";
