import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xorshift128plus } from 'pure-rand/generator/xorshift128plus';

/** Like `Math.random`, but the same for the same seed. */
export function seededRandom(seed: number): () => number {
  const generator = xorshift128plus(seed);
  generator.jump();
  return () => uniformFloat32(generator);
}
