export type {
  FootballAction,
  FootballEnding,
  FootballFinish,
  FootballStep,
  FootballView,
} from "../../../../frontend/src/generated/protocol";
