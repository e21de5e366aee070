// kP over GF(p), on a machine of the user's own design.
//
// The ports carry ordinary integers. Inside, a word is LIMBS signed limbs that weigh 2^RADIX apart, and stands for an
// element in Montgomery's form. Many words stand for the same element, which is why no carry need cross a whole word.

`default_nettype none

module tauscope_core #(
  parameter integer M = 8,                // the bits of p
  parameter integer RADIX = 8,
  parameter integer LIMBS = 3,
  parameter integer DIGIT = 1,            // limbs of one operand that a multiplier takes in a cycle
  parameter integer MULTIPLIERS = 1,
  parameter integer STAGES = 4,           // of a multiplier
  parameter integer ADDERS = 2,
  parameter integer READS = 2,            // ports of the register file
  parameter integer WRITES = 1,
  parameter integer WORDS = 23,           // words in it
  parameter [0:0]   FORWARDING = 1'b0,    // a word can be read while it is written
  parameter [0:0]   CHAINING = 1'b0,      // an operand can come straight from a unit
`ifdef RANDOM
  parameter integer RANDOM_BITS = 42,     // from bit 0: those of the scale, those of the factor, and 32 for the masks
  parameter integer SCALE_BITS = 6,       // random bits of what the coordinates are multiplied by
  parameter integer FACTOR_BITS = 4,      // those of r in k + r n
`endif
  parameter integer PC_BITS = 8,          // the width of a microcode address
  parameter integer WINDOW = 1,           // bits in a digit of k
  parameter integer DIGITS = 8,           // digits in k
  parameter integer LOOP_STAGES = 2,      // iterations that are under way at once
  parameter [0:0]   BRANCHES = 1'b0,      // the program's way depends on k
  parameter [0:0]   NAF = 1'b0,           // k is recoded first
  parameter integer EXCESS = 6,           // a word that goes out is smaller than p * 2^EXCESS
  // That bound.
  parameter [LIMBS*RADIX-1:0] DIVISOR = 24'h003c40
) (
  input  wire         clk_i,
  input  wire         rst_ni,    // synchronous, active low
  input  wire         start_i,   // one cycle; ignored while busy
  // Held until done_o.
  input  wire [M-1:0] k_i,
  input  wire [M-1:0] x_i,
  input  wire [M-1:0] y_i,
`ifdef RANDOM
  input  wire [RANDOM_BITS-1:0] random_i,
`endif
  output wire         busy_o,
  output wire         done_o,    // one cycle
  // Valid from done_o until the next start, and 0 otherwise.
  output wire         infinity_o,
  output wire         error_o,
  output wire [M-1:0] x_o,
  output wire [M-1:0] y_o
);
  // From the microcode's layout.
  localparam integer UNIT_BITS = 15, ACTION_BITS = 5;

  localparam integer W = LIMBS * (RADIX + 1);
  localparam integer UNITS = MULTIPLIERS + ADDERS;

  // An integer as a word. Its limbs are not negative.
  function [W-1:0] as_word(input [M-1:0] value);
    integer i;
    begin
      as_word = 0;
      for (i = 0; i < M; i = i + 1) as_word[i + i / RADIX] = value[i];
    end
  endfunction

  wire [READS*W-1:0]         reads;
  wire [UNITS*UNIT_BITS-1:0] controls;
  wire [MULTIPLIERS*W-1:0]   products;
  wire [ADDERS*W-1:0]        sums;
  wire [UNIT_BITS-1:0]       converter_control;
  wire [ACTION_BITS-1:0]     purpose;
  wire [M-1:0]               converted;

`ifdef RANDOM
  wire unused_widths = |{SCALE_BITS[0], FACTOR_BITS[0]};

`endif
`ifdef SCALED
  // It is odd and has fewer than M bits, so it is never 0 in the field.
  reg [M-1:0] scale;

  always @* begin
    scale               = 0;
    scale[SCALE_BITS:0] = {random_i[SCALE_BITS-1:0], 1'b1};
  end

`endif
  custom_frame #(
`ifdef BLINDED
    .FACTOR_BITS(FACTOR_BITS),
`endif
    .M(M), .W(W), .UNITS(UNITS), .READS(READS), .WRITES(WRITES), .WORDS(WORDS), .PC_BITS(PC_BITS), .WINDOW(WINDOW),
    .DIGITS(DIGITS), .LOOP_STAGES(LOOP_STAGES), .FORWARDING(FORWARDING), .BRANCHES(BRANCHES), .NAF(NAF)
  ) frame (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .x_i(as_word(x_i)), .y_i(as_word(y_i)),
`ifdef SCALED
    .scale_i(as_word(scale)),
`endif
`ifdef BLINDED
    .factor_i(random_i[SCALE_BITS +: FACTOR_BITS]),
`endif
`ifdef MASKED
    .seed_i(random_i[RANDOM_BITS-1 -: 32]),
`endif
    .busy_o(busy_o), .done_o(done_o), .infinity_o(infinity_o), .error_o(error_o), .x_o(x_o), .y_o(y_o),
    .reads_o(reads), .controls_o(controls), .results_i({sums, products}),
    .converter_control_o(converter_control), .purpose_i(purpose), .converted_i(converted)
  );

  custom_multiplier #(
    .RADIX(RADIX), .LIMBS(LIMBS), .W(W), .DIGIT(DIGIT), .STAGES(STAGES), .READS(READS)
  ) mul[MULTIPLIERS-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .control_i(controls[0 +: MULTIPLIERS*UNIT_BITS]), .reads_i(reads), .result_o(products)
  );

  custom_adder #(
    .RADIX(RADIX), .LIMBS(LIMBS), .W(W), .READS(READS), .SOURCES(MULTIPLIERS),
    .FORWARDING(FORWARDING), .CHAINING(CHAINING)
  ) add[ADDERS-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .control_i(controls[MULTIPLIERS*UNIT_BITS +: ADDERS*UNIT_BITS]),
    .reads_i(reads), .chained_i(products), .result_o(sums)
  );

  custom_converter #(
    .M(M), .RADIX(RADIX), .LIMBS(LIMBS), .W(W), .EXCESS(EXCESS), .DIVISOR(DIVISOR), .READS(READS)
  ) converter (
    .clk_i(clk_i), .rst_ni(rst_ni), .control_i(converter_control), .reads_i(reads), .purpose_o(purpose), .value_o(converted)
  );
endmodule

`default_nettype wire
