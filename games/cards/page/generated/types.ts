export type {
  CardsAction,
  CardsCard,
  CardsMove,
  CardsMoveKind,
  CardsRoundResult,
  CardsSuit,
  CardsView,
} from "../../../../frontend/src/generated/protocol";
