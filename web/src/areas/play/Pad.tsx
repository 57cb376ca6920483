/** A key for each value. It also shows the selected square's small symbols, which a large board makes hard to see. */
import type { JSX } from "preact";
import { t } from "../../lib/words";
import { symbolName } from "../../ui/Board";
import { Icon } from "../../ui/Icon";
import { SymbolFace } from "../../ui/SymbolFace";
import { bit, marksAt } from "./game";
import type { Pencil } from "./usePencil";
import { pencillingOf, type Scene } from "./view";

const MOST_KEYS_IN_ONE_ROW = 7;

export function Pad({ scene, pencil }: { scene: Scene; pencil: Pencil }): JSX.Element {
  const { symbols, squares } = scene.drawing;
  const keys = symbols.length + 1;
  const isEmpty = !squares[pencil.selected]?.value;
  const { areCandidates, live, struck } = pencillingOf(scene, pencil.selected);

  function stateOf(value: number): string {
    if (!isEmpty) return "";
    if (!areCandidates) return marksAt(scene.game, pencil.selected).notes & bit(value) ? "noted" : "";
    if (struck & bit(value)) return "struck";
    return live & bit(value) ? "noted" : "absent";
  }

  return (
    <div
      class={`play-pad${pencil.isNoting ? " noting" : ""}`}
      role="group"
      aria-label={t("Number pad")}
      style={{ "--keys-across": keys > MOST_KEYS_IN_ONE_ROW ? Math.ceil(keys / 2) : keys }}
    >
      {symbols.map((symbol, index) => (
        <button
          key={symbol.text}
          type="button"
          class={`button ${stateOf(index + 1)}`}
          aria-label={symbolName(symbol)}
          onClick={() => pencil.write(index + 1)}
        >
          {symbol.solid ? <i class="play-block" /> : <SymbolFace symbol={symbol} />}
          {symbol.name && <small>{index + 1}</small>}
        </button>
      ))}
      <button type="button" class="button erase" aria-label={t("Erase")} title={t("Erase")} onClick={pencil.erase}>
        <Icon name="erase" />
      </button>
    </div>
  );
}
