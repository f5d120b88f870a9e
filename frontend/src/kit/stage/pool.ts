// Sprites that are laid out afresh, back to front, without making or destroying any.

import { Container, Sprite, type Texture } from "pixi.js";

export class Pool {
  readonly root = new Container<Sprite>();
  private used = 0;

  /** Shows only what `lay` puts. */
  layOut(lay: () => void): void {
    const before = this.used;
    this.used = 0;
    lay();
    for (let spare = this.used; spare < before; spare++)
      this.root.getChildAt(spare).visible = false;
  }

  put(texture: Texture, x: number, y: number, scaleX = 1, scaleY = scaleX): Sprite {
    const sprite =
      this.root.children[this.used++] ?? this.root.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.scale.set(scaleX, scaleY);
    sprite.alpha = 1;
    sprite.visible = true;
    return sprite;
  }
}
