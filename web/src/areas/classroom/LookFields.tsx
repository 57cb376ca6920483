import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { mayHaveTiles } from "../../lib/symbols";
import { useFileList, type FileList } from "../../lib/tabFiles";
import { t } from "../../lib/words";
import { bind, CheckField } from "../../ui/fields";
import { FileListField } from "../../ui/FileListField";
import { FONT_ENDINGS, FontFields } from "../../ui/FontFields";
import { SymbolFields } from "../../ui/SymbolFields";
import { offersSymbols, type LookFiles, type LookSettings } from "./look";

export type LookLists = Record<keyof LookFiles, FileList>;

export function useLookFiles(key: string): [LookFiles, LookLists] {
  const [pictures, font] = [useFileList(`${key}.pictures`), useFileList(`${key}.font`)];
  const files = useMemo(() => ({ pictures: pictures.files, font: font.files }), [pictures.files, font.files]);
  return [files, { pictures, font }];
}

interface LookProps {
  settings: LookSettings;
  lists: LookLists;
  onChange: (changes: Partial<LookSettings>) => void;
}

export function LookFields({ settings, lists, onChange }: LookProps): JSX.Element {
  return (
    <>
      {offersSymbols(settings) && (
        <>
          <SymbolFields settings={settings} change={onChange} pictures={lists.pictures} />
          {mayHaveTiles(settings) && <CheckField option="no-tiles" {...bind(settings, onChange, "hasTiles")} />}
        </>
      )}
      <FontFields isForDyslexia={settings.isForDyslexia} onChange={(isForDyslexia) => onChange({ isForDyslexia })}>
        <FileListField option="font" accept={FONT_ENDINGS} hint={t("A TrueType or OpenType file.")} {...lists.font} />
      </FontFields>
    </>
  );
}
