// The command line. Exit status: 0 done, 1 a check failed, 2 bad input.

import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { describe, problemsOf } from '../shared/problems';
import * as commands from './commands';
import { loadCore } from './install';
import { DEFAULT_PORT, serve } from './serve';

const program = new Command('tauscope')
  .description('Elliptic-curve hardware that you can watch, change and download.')
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({
    outputError: (text, write) =>
      write(`tauscope: ${text.replace(/^error: |\.?\n$/g, '')}. See tauscope --help.\n`),
  })
  .exitOverride();

function designCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<design>', 'the design: fap, converter or ecm')
    .option('--set <name=value>', 'a parameter; may be repeated', (next: string, before: string[] = []) => [
      ...before,
      next,
    ])
    .hook('preAction', loadCore);
}

function runCommand(name: string, description: string): Command {
  return designCommand(name, description)
    .option('--curve <name>', 'the curve, such as K-163 or sect163k1')
    .option('--project <file|link>', 'start from a saved project or a shared link')
    .option('-k, --scalar <k>', 'the scalar, in decimal or in hex after 0x')
    .option('--point <point>', 'x,y in hex or a SEC 1 string (default: G)')
    .option('--jobs <n>', 'with split=independent: stream this many jobs');
}

program
  .command('serve', { isDefault: true })
  .description('serve the app on 127.0.0.1')
  .option('--port <n>', `the port (default: ${DEFAULT_PORT}, or a free one if that is taken)`)
  .allowExcessArguments()
  .action((options: { port?: string }, { args: [stray] }: Command) =>
    stray === undefined ? serve(options.port) : program.error(`unknown command '${stray}'`),
  );
runCommand('run', 'compute kP and count the cycles').option('--json', 'print JSON').action(commands.run);
runCommand('state', 'print every signal in one cycle')
  .option('--cycle <n>', "the cycle (default: the project's cursor)")
  .option('--json', 'print JSON')
  .action(commands.state);
runCommand('trace', 'write every signal in every cycle')
  .addOption(new Option('--format <format>', 'the file format').choices(['vcd', 'csv']).makeOptionMandatory())
  .requiredOption('--out <file>', 'the file to write')
  .option('--force', 'overwrite the file')
  .action(commands.trace);
runCommand('rtl', 'write the Verilog bundle')
  .requiredOption('--out <dir|file.zip>', 'the folder or zip file to write')
  .option('--prefix <name>', 'the start of every module and C name (default: tauscope)')
  .option('--force', 'overwrite files that differ')
  .action(commands.rtl);
designCommand('verify', "run a NIST KeyPair or PKV file's cases")
  .argument('<file.rsp>')
  .option('--json', 'print JSON')
  .action(commands.verify);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (thrown) {
  const problems = problemsOf(thrown);
  if (problems) console.error(problems.map((problem) => `tauscope: ${describe(problem)}`).join('\n'));
  else if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown instanceof CommanderError && thrown.exitCode === 0 ? 0 : 2;
}
