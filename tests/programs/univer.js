// Univer's formula engine, without a screen. It answers each line of JSON with another; univer.py says what they hold.
import { createRequire } from "node:module";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

// Node cannot import these packages' modules unless they are bundled.
const load = createRequire(import.meta.url);
const { CellValueType, ICommandService, LogLevel, Univer, UniverInstanceType } = load("@univerjs/core");
const engine = load("@univerjs/engine-formula");
const { SetRangeValuesMutation, UniverSheetsPlugin } = load("@univerjs/sheets");
const { UniverSheetsFormulaPlugin } = load("@univerjs/sheets-formula");

const BOOK = "book";
const ROWS = 20000;
const COLUMNS = 2000;

// This shortcut for comparisons files TRIM(B2:B10) under column B, and then finds that B2 is not equal to its own number.
engine.CELL_INVERTED_INDEX_CACHE.canUseCache = () => ({ rowsInCache: [], rowsNotInCache: [] });

let univer, book, conditions;

const service = (name) => univer.__getInjector().get(name);

function calculated() {
  return new Promise((resolve) => {
    const listener = service(ICommandService).onCommandExecuted(({ id, params }) => {
      if (id !== engine.SetFormulaCalculationNotificationMutation.id) return;
      if (params.functionsExecutedState === undefined) return;
      listener.dispose();
      resolve();
    });
  });
}

async function open(request) {
  univer?.dispose();
  univer = new Univer({ logLevel: LogLevel.SILENT, locale: "enUS", locales: { enUS: {} } });
  univer.registerPlugin(engine.UniverFormulaEnginePlugin);
  univer.registerPlugin(UniverSheetsPlugin);
  univer.registerPlugin(UniverSheetsFormulaPlugin);
  const done = calculated();
  const sheets = Object.entries(request.open).map(([name, cellData]) => [
    name,
    { id: name, name, cellData, rowCount: ROWS, columnCount: COLUMNS },
  ]);
  book = univer.createUnit(UniverInstanceType.UNIVER_SHEET, { id: BOOK, sheets: Object.fromEntries(sheets) });
  conditions = request.conditions;
  await done;
}

async function edit(request) {
  const done = calculated();
  for (const [subUnitId, cellValue] of Object.entries(request.edit))
    service(ICommandService).syncExecuteCommand(SetRangeValuesMutation.id, { unitId: BOOK, subUnitId, cellValue });
  await done;
}

function resultOf({ v: value, t: type, p: link }) {
  if (link) return link.body.dataStream.trimEnd();
  if (engine.ERROR_TYPE_SET.has(value)) return null;
  return type === CellValueType.BOOLEAN ? Number(value) : (value ?? "");
}

function resultsOn(sheet) {
  const results = [];
  sheet.getCellMatrix().forValue((row, column, cell) => {
    if (cell?.f) results.push([sheet.getName(), row, column, resultOf(cell)]);
  });
  return results;
}

// A condition is parsed once and moved from cell to cell. Put in spare cells, each OFFSET would search all the others.
function holdsWhere({ sheet, formula, corner: [top, left], cells }) {
  const runtime = service(engine.IFormulaRuntimeService);
  runtime.setCurrent(top, left, ROWS, COLUMNS, sheet, BOOK);
  const node = service(engine.AstTreeBuilder).parse(service(engine.Lexer).treeBuilder(`=IF(${formula},1,0)`));
  return cells.map(([row, column]) => {
    runtime.setCurrent(row, column, ROWS, COLUMNS, sheet, BOOK);
    const result = service(engine.Interpreter).execute({ node, refOffsetX: column - left, refOffsetY: row - top });
    node.resetCalculationState();
    return (result.isArray() ? result.getFirstCell() : result).getValue() === 1;
  });
}

function judgeConditions() {
  service(engine.IFormulaCurrentConfigService).loadDataLite();
  service(engine.IFormulaRuntimeService).reset();
  const holding = conditions.map(holdsWhere);
  engine.FORMULA_REF_TO_ARRAY_CACHE.clear();
  return holding;
}

for await (const line of createInterface({ input: stdin })) {
  const request = JSON.parse(line);
  await (request.open ? open(request) : edit(request));
  stdout.write(`${JSON.stringify({ results: book.getSheets().flatMap(resultsOn), holding: judgeConditions() })}\n`);
}
univer?.dispose();
