import file from '../../../lessons/glossary.md?raw';
import { finderOf, readGlossary, type Term } from './terms';

export const GLOSSARY: Term[] = readGlossary(file);
export const mentionsIn = finderOf(GLOSSARY);
