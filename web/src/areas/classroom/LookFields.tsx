import type { ComponentChildren, JSX } from "preact";
import { useTabFiles } from "../../lib/tabFiles";
import { t } from "../../lib/words";
import { FileListField } from "../../ui/FileListField";
import { FONT_ENDINGS, FontFields } from "../../ui/FontFields";
import { SymbolFields, type FileList } from "../../ui/SymbolFields";
import { offersSymbols, type LookFiles, type LookSettings } from "./look";

export type LookLists = Record<keyof LookFiles, FileList>;

export function useFileList(key: string): FileList {
  const [files, onChange] = useTabFiles(key);
  return { files, onChange };
}

export function useLookFiles(key: string): [LookFiles, LookLists] {
  const [pictures, font] = [useFileList(`${key}.pictures`), useFileList(`${key}.font`)];
  return [
    { pictures: pictures.files, font: font.files },
    { pictures, font },
  ];
}

interface LookProps {
  settings: LookSettings;
  lists: LookLists;
  onChange: (changes: Partial<LookSettings>) => void;
  /** Stands under the symbols. */
  children?: ComponentChildren;
}

export function LookFields({ settings, lists, onChange, children }: LookProps): JSX.Element {
  return (
    <>
      {offersSymbols(settings) && (
        <>
          <SymbolFields settings={settings} change={onChange} pictures={lists.pictures} />
          {children}
        </>
      )}
      <FontFields isForDyslexia={settings.isForDyslexia} onChange={(isForDyslexia) => onChange({ isForDyslexia })}>
        <FileListField option="font" accept={FONT_ENDINGS} hint={t("A TrueType or OpenType file.")} {...lists.font} />
      </FontFields>
    </>
  );
}
