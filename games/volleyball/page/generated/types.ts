export type {
  VolleyballBall,
  VolleyballBlob,
  VolleyballPhase,
  VolleyballView,
} from "../../../../frontend/src/generated/protocol";
