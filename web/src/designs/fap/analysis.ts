/** What the Analysis page says of the model that it shows. */
export const FAP_ANALYSIS = {
  title: "Järvinen and Skyttä's model of the FAP",
  note: "Everything here is estimated by the paper's formulas, unless it is marked as published. Areas are Stratix II ALMs.",
};
