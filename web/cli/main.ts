// The command line. Exit status: 0 done, 1 a check failed, 2 bad input.

import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { describe, problemsOf } from '../shared/problems';
import type { About } from '../wasm/core';
import { catalog } from '../wasm/core';
import { curves, presets } from './commands/catalog';
import { check } from './commands/check';
import { compare } from './commands/compare';
import { leakage } from './commands/leakage';
import { papers } from './commands/papers';
import { rtl } from './commands/rtl';
import { run, state } from './commands/run';
import { schedule } from './commands/schedule';
import { DEFAULT_PORT, serve } from './commands/serve';
import { sweep } from './commands/sweep';
import { trace } from './commands/trace';
import { verify } from './commands/verify';
import { explained } from './files';
import { loadCore } from './install';
import { endProgress } from './print';

loadCore();
const designs = catalog().designs.map(({ about }) => about);

/** The names of the designs that can do something, as "a, b or c". */
function namesOf(can: (about: About) => boolean): string {
  const names = designs.filter(can).map(({ name }) => name);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}

const program = new Command('tauscope')
  .description('Elliptic-curve hardware that you can watch, change and download.')
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({
    outputError: (text, write) =>
      write(`tauscope: ${text.replace(/^error: |\.?\n$/g, '')}. See tauscope --help.\n`),
  })
  .exitOverride();

const collect = (next: string, before: string[] = []): string[] => [...before, next];
const format = (): Option =>
  new Option('--format <format>', 'how the table is written')
    .choices(['text', 'csv', 'latex'])
    .default('text');

/** An empty path is what a script's unset variable comes to, and would mean the current folder. */
function outPath(path: string): string {
  if (path.trim() === '') throw new InvalidArgumentError('It is empty');
  return path;
}

function command(name: string, description: string): Command {
  return program.command(name).description(description);
}

function designCommand(name: string, description: string, design: string): Command {
  return command(name, description)
    .argument(design, `the design: ${namesOf(() => true)}`)
    .option('--set <name=value>', 'a parameter; may be repeated', collect);
}

function hardwareCommand(name: string, description: string): Command {
  const takingAnyCurve = namesOf(({ anyCurve }) => anyCurve);
  const programmable = namesOf(({ editable }) => editable.includes('programs'));
  return designCommand(name, description, '[design]')
    .addOption(
      new Option('--preset <id>', 'start from a preset, which names the design').conflicts('project'),
    )
    .option(
      '--curve <name>',
      `the curve, such as K-163, or for ${takingAnyCurve} your own: "f=x^5+x^2+1 a=1 b=3"`,
    )
    .option('--project <file|link>', 'start from a saved project or a shared link, which names the design')
    .option('--formula <file>', 'a formula set, in place of the built-in one')
    .option('--schedule <file>', 'schedules, in place of the built-in ones; may be repeated', collect)
    .option('--program <file>', `for ${programmable}, an assembly program in place of the built-in one`);
}

function runCommand(name: string, description: string): Command {
  return hardwareCommand(name, description)
    .option('-k, --scalar <k>', 'the scalar, in decimal or in hex after 0x')
    .option('--point <point>', 'x,y in hex or a SEC 1 string (default: G)')
    .option(
      '--key <file>',
      'a key or certificate: its curve, and its scalar or else its point; twice for ECDH',
      collect,
    )
    .option('--random <r>', 'for a core with countermeasures: what random_i carries (default: 0)')
    .option('--jobs <n>', 'with split=independent: stream this many jobs')
    .option(
      '--reload <curve[@k]>',
      'then load this curve into the core, and multiply its base point; may be repeated',
      collect,
    );
}

program
  .command('serve', { isDefault: true })
  .description('serve the app on 127.0.0.1')
  .option('--port <n>', `the port (default: ${DEFAULT_PORT}, or a free one if that is taken)`)
  .allowExcessArguments()
  .action((options: { port?: string }, { args: [stray] }: Command) =>
    stray === undefined ? serve(options.port) : program.error(`unknown command '${stray}'`),
  );
runCommand('run', 'compute kP and count the cycles').option('--json', 'print JSON').action(run);
runCommand('state', 'print every signal in one cycle')
  .option('--cycle <n>', "the cycle (default: the project's cursor)")
  .option('--json', 'print JSON')
  .action(state);
runCommand('trace', 'write every signal in every cycle')
  .addOption(new Option('--format <format>', 'the file format').choices(['vcd', 'csv']).makeOptionMandatory())
  .requiredOption('--out <file>', 'the file to write', outPath)
  .option('--force', 'overwrite the file')
  .action(trace);
runCommand('rtl', 'write the Verilog bundle')
  .requiredOption('--out <dir|file.zip>', 'the folder or zip file to write', outPath)
  .option('--prefix <name>', 'the start of every module and C name (default: tauscope)')
  .option('--force', 'overwrite files that differ')
  .action(rtl);
runCommand('leakage', 'try to read k from the register bits that toggle in each cycle')
  .addOption(
    new Option('--test <test>', 'make many noisy traces in place of one without noise').choices([
      'tvla',
      'cpa',
      'address',
      'timing',
      'faults',
      'table',
    ]),
  )
  .option('--traces <n>', 'how many (default: 1000, or 200 for each cell of the table)')
  .option(
    '--noise <sigma>',
    'its standard deviation in bits (default: it follows the test and the bits measured)',
  )
  .option('--bits <n>', 'the key bits to look at (default: 32)')
  .option('--skip <n>', 'the key bits to pass over before those')
  .option('--seed <n>', 'what the inputs and the noise follow from (default: 1)')
  .addOption(
    new Option('--vary <what>', 'for tvla: what differs between the groups (default: key)').choices([
      'key',
      'point',
      'nothing',
    ]),
  )
  .option('--from <cycle>', 'for tvla: the first cycle')
  .option('--to <cycle>', 'for tvla: the last cycle (default: the last on those key bits)')
  .addOption(
    new Option(
      '--model <model>',
      'count the bits that change, or those that are 1 (default: distance)',
    ).choices(['distance', 'weight']),
  )
  .option('--unit <id>', 'measure only this unit; may be repeated', collect)
  .option('--out <file>', 'write the counts as CSV, or with --test the traces as .npz', outPath)
  .option('--force', 'overwrite the file')
  .option('--json', 'print JSON')
  .action(leakage);

designCommand('verify', "run a NIST KeyPair, PKV or ECC CDH file's cases", '<design>')
  .argument('<file.rsp>')
  .option('--json', 'print JSON')
  .action(verify);

hardwareCommand('schedule', "print, check or optimize a routine's schedule")
  .option('--routine <name>', 'the routine (default: an edited one, or else the loop)')
  .option('--optimize', 'search for the shortest schedule')
  .option('--seconds <n>', 'how long to search at most', '60')
  .addOption(
    new Option('--export <format>', 'write the graph, the schedule or the problem for another tool')
      .choices(['dot', 'tikz', 'lp'])
      .conflicts('json'),
  )
  .option('--goal <cycles>', 'with --export lp: the cycles to ask the solver for')
  .option('--out <file>', 'write the schedule to a file, for --schedule', outPath)
  .option('--force', 'overwrite the file')
  .option('--json', 'print JSON')
  .action(schedule);

hardwareCommand('sweep', "measure a design's configurations, or ask a question of all designs")
  .option('--vary <name[=values]>', 'a parameter or curve, with values like 1..4,8; may be repeated', collect)
  .addOption(
    new Option('--max-cycles <n>', 'ask for the smallest core within this').conflicts(['vary', 'maxLuts']),
  )
  .addOption(
    new Option('--max-microseconds <n>', 'the same, in time on an FPGA').conflicts([
      'vary',
      'maxLuts',
      'maxCycles',
    ]),
  )
  .addOption(new Option('--max-luts <n>', 'ask for the fastest core within this').conflicts('vary'))
  .option('--fixed-time', 'ask only about cores that take a fixed time')
  .option('--fixed-base', 'ask also about cores whose base point is built in')
  .option('--scalars <n>', 'the seeded scalars that each is run on (default: 16)')
  .option('--plot <x,y>', 'the quantities of the Pareto front (default: area,latency)')
  .option('--mhz <n>', 'give times at this clock, not at each core’s own')
  .addOption(format())
  .option('--json', 'print JSON')
  .action(sweep);

command('compare', "run the variants of a project's comparison")
  .requiredOption('--project <file|link>', 'a saved project or a shared link')
  .option('--scalars <n>', "the seeded scalars that each is run on (default: the project's, or 16)")
  .addOption(format())
  .option('--json', 'print JSON')
  .action(compare);

command('papers', "set the papers' tables beside their formulas and our figures")
  .argument('[design]', 'the design whose paper it is (default: all)')
  .option('--json', 'print JSON')
  .action(papers);

command('presets', 'list the presets').option('--json', 'print JSON').action(presets);
command('curves', 'list the named curves').option('--json', 'print JSON').action(curves);

command('check', 'mark the hand-ins in a folder, as CSV')
  .argument('<dir>', 'the folder of project files, mails, or text files with links')
  .requiredOption('--exercise <file|link>', 'your own copy of the exercise')
  .option('--seconds <n>', 'the longest that one hand-in may take', '120')
  .option('--out <file>', 'write the CSV to a file', outPath)
  .option('--force', 'overwrite the file')
  .option('--json', 'print JSON')
  .action(check);

function fail(thrown: unknown): void {
  endProgress();
  const problems = problemsOf(thrown);
  if (problems) console.error(problems.map((problem) => `tauscope: ${describe(problem)}`).join('\n'));
  else if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown instanceof CommanderError && thrown.exitCode === 0 ? 0 : 2;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') return;
  fail(explained(error, 'output', 'write it'));
  process.exit();
});

await program.parseAsync().catch(fail);
