import type { JSX } from "preact";
import { tc } from "../../lib/words";
import { Icon, type IconName } from "../../ui/Icon";
import { nextLabel } from "./hint";
import { redo, undo, type History } from "./history";
import type { Keeper } from "./useHistory";
import type { Pencil } from "./usePencil";
import type { Scene } from "./view";

interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  isIdle?: boolean;
  isPressed?: boolean;
  isPrimary?: boolean;
}

/** One that has nothing to do is not `disabled`, which would drop the keyboard's focus. */
function Tool(props: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button${props.isPrimary ? " primary" : ""}`}
      aria-disabled={props.isIdle}
      aria-pressed={props.isPressed}
      onClick={props.isIdle ? undefined : props.onClick}
    >
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

interface ToolsProps {
  scene: Scene;
  history: History;
  keeper: Keeper;
  pencil: Pencil;
  onHint: () => void;
}

export function Tools({ scene: { standing, helps, hint }, history, keeper, pencil, onHint }: ToolsProps): JSX.Element {
  return (
    <div class="play-tools">
      <Tool
        icon="undo"
        label={tc("small button", "Undo")}
        isIdle={!history.past.length}
        onClick={() => keeper.update(undo)}
      />
      <Tool
        icon="redo"
        label={tc("small button", "Redo")}
        isIdle={!history.future.length}
        onClick={() => keeper.update(redo)}
      />
      <Tool
        icon="pencil"
        label={helps.showsCandidates ? tc("small button", "Strike out") : tc("small button", "Notes")}
        isPressed={pencil.isNoting}
        isIdle={standing.isSolved}
        onClick={pencil.toggleNoting}
      />
      <Tool icon="hint" label={nextLabel(hint)} isPrimary={!!hint} isIdle={standing.isSolved} onClick={onHint} />
    </div>
  );
}
