export type {
  BomberBomb,
  BomberFacing,
  BomberFlame,
  BomberPhase,
  BomberPowers,
  BomberView,
  BomberWalker,
} from "../../../../frontend/src/generated/protocol";
