// All of a core but its arithmetic: the sequencer, the scalar, the register file, and the ways in and out.
//
// The units are numbered: multipliers, adders and squarers, then the input, and last the converter.

`default_nettype none

module custom_frame #(
  parameter integer M = 8,
  parameter integer W = 8,
  parameter integer UNITS = 2,   // multipliers, adders and squarers
  parameter integer READS = 2,
  parameter integer WRITES = 1,
  parameter integer WORDS = 16,
  parameter integer PC_BITS = 8,
  parameter integer WINDOW = 1,
  parameter integer DIGITS = 8,
  parameter integer LOOP_STAGES = 1,
  parameter [0:0]   FORWARDING = 1'b0,
  parameter [0:0]   BRANCHES = 1'b0,
  parameter [0:0]   NAF = 1'b0,
`ifdef BLINDED
  parameter integer FACTOR_BITS = 4,
`endif
  // From the microcode's layout.
  parameter integer UNIT_BITS = 15,
  parameter integer ACTION_BITS = 5
) (
  input  wire                       clk_i,
  input  wire                       rst_ni,
  input  wire                       start_i,
  input  wire [M-1:0]               k_i,
  input  wire [W-1:0]               x_i,   // as words
  input  wire [W-1:0]               y_i,
`ifdef SCALED
  input  wire [W-1:0]               scale_i,
`endif
`ifdef BLINDED
  input  wire [FACTOR_BITS-1:0]     factor_i,
`endif
`ifdef MASKED
  input  wire [31:0]                seed_i,
`endif
  output wire                       busy_o,
  output wire                       done_o,
  output wire                       infinity_o,
  output wire                       error_o,
  output wire [M-1:0]               x_o,
  output wire [M-1:0]               y_o,
  // The arithmetic.
  output wire [READS*W-1:0]         reads_o,
  output wire [UNITS*UNIT_BITS-1:0] controls_o,
  input  wire [UNITS*W-1:0]         results_i,
  // The converter, which turns a word into an ordinary number. It says in one cycle what that is for.
  output wire [UNIT_BITS-1:0]       converter_control_o,
  input  wire [ACTION_BITS-1:0]     purpose_i,
  input  wire [M-1:0]               converted_i
);
  // From the microcode's layout.
  localparam integer INSTRUCTION_BITS = 116;
  localparam integer FINISH_AT = 114, FINISH_BITS = 2;
  localparam integer READ_AT = 0, READ_BITS = 11;
  localparam integer UNIT_AT = 22;
  localparam integer WRITE_AT = 97, WRITE_BITS = 17;
  localparam FINISH_INFINITY = 2'd2;
  localparam FINISH_BY_FLAGS = 2'd3;
  localparam EMIT_X = 5'd1;
  localparam EMIT_Y = 5'd2;
  localparam EMIT_FLAG_A = 5'd3;
  localparam EMIT_FLAG_B = 5'd4;
  localparam EMIT_CHECK = 5'd5;
`ifdef CHECKS_RESULT
  localparam EMIT_RESULT_CHECK = 5'd6;
`endif

  reg         busy_q, done_q, finished_q, infinity_q, invalid_q;
  reg [1:0]   zero_q;
  reg [M-1:0] x_q, y_q;

  wire [INSTRUCTION_BITS-1:0]   instruction;
  wire [LOOP_STAGES*WINDOW-1:0] digits;
  wire                          negative, more, advance, recode;
  wire [W-1:0]                  incoming;
  wire                          starts = start_i && !busy_q;

`ifdef BLINDED
  wire blinded;

  custom_blinder #(.M(M), .FACTOR_BITS(FACTOR_BITS)) blinder (
    .clk_i(clk_i), .clear_i(!rst_ni || starts), .step_i(recode), .k_i(k_i), .factor_i(factor_i), .bit_o(blinded)
  );

`endif
`ifdef MASKED
  wire [LOOP_STAGES-1:0] written;

`endif
  custom_key #(.M(M), .WINDOW(WINDOW), .DIGITS(DIGITS), .STAGES(LOOP_STAGES), .NAF(NAF)) key (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(starts), .k_i(k_i), .advance_i(advance), .recode_i(recode),
`ifdef BLINDED
    .blinded_i(blinded),
`endif
`ifdef MASKED
    .seed_i(seed_i), .written_o(written),
`endif
    .digits_o(digits), .negative_o(negative), .more_o(more)
  );

  custom_sequencer #(
    .PC_BITS(PC_BITS), .READS(READS), .WRITES(WRITES), .WINDOW(WINDOW), .STAGES(LOOP_STAGES), .BRANCHES(BRANCHES)
  ) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(starts), .digits_i(digits), .negative_i(negative), .more_i(more),
`ifdef MASKED
    .written_i(written),
`endif
    .zero_i(zero_q), .advance_o(advance), .recode_o(recode), .instruction_o(instruction)
  );

  custom_input #(.W(W)) loader (
    .clk_i(clk_i), .rst_ni(rst_ni), .control_i(instruction[UNIT_AT + UNITS*UNIT_BITS +: UNIT_BITS]),
`ifdef SCALED
    .scale_i(scale_i),
`endif
    .x_i(x_i), .y_i(y_i), .lowest_bit_i(k_i[0]), .result_o(incoming)
  );

  custom_registers #(
    .W(W), .WORDS(WORDS), .READS(READS), .WRITES(WRITES), .RESULTS(UNITS + 1), .FORWARDING(FORWARDING)
  ) registers (
    .clk_i(clk_i), .read_controls_i(instruction[READ_AT +: READS*READ_BITS]),
    .write_controls_i(instruction[WRITE_AT +: WRITES*WRITE_BITS]), .results_i({incoming, results_i}), .reads_o(reads_o)
  );

  assign controls_o          = instruction[UNIT_AT +: UNITS*UNIT_BITS];
  assign converter_control_o = instruction[UNIT_AT + (UNITS+1)*UNIT_BITS +: UNIT_BITS];

  // After a ladder, flag A says that kP is infinity, unless flag B says that it is -P.
  wire [FINISH_BITS-1:0] finish      = instruction[FINISH_AT +: FINISH_BITS];
  wire                   is_infinity = finish == FINISH_INFINITY || finish == FINISH_BY_FLAGS && zero_q == 2'b01;
  wire                   is_zero     = converted_i == 0;
  wire                   answers     = finished_q && !invalid_q && !infinity_q;

  assign busy_o     = busy_q;
  assign done_o     = done_q;
  assign error_o    = finished_q && invalid_q;
  assign infinity_o = finished_q && !invalid_q && infinity_q;
  assign x_o        = answers ? x_q : {M{1'b0}};
  assign y_o        = answers ? y_q : {M{1'b0}};

  always @(posedge clk_i) begin
    done_q <= rst_ni && finish != 0;
    if (!rst_ni || starts) begin
      busy_q     <= rst_ni;
      finished_q <= 1'b0;
      infinity_q <= 1'b0;
      invalid_q  <= 1'b0;
      zero_q     <= 2'b00;
    end else begin
      if (finish != 0) begin
        busy_q     <= 1'b0;
        finished_q <= 1'b1;
        infinity_q <= is_infinity;
      end
      if (purpose_i == EMIT_FLAG_A) zero_q[0] <= is_zero;
      if (purpose_i == EMIT_FLAG_B) zero_q[1] <= is_zero;
      if (purpose_i == EMIT_CHECK) invalid_q <= !is_zero;
`ifdef CHECKS_RESULT
      // Infinity has no coordinates that could fit the equation.
      if (purpose_i == EMIT_RESULT_CHECK && !is_zero && (BRANCHES || zero_q != 2'b01)) invalid_q <= 1'b1;
`endif
    end
  end

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      x_q <= 0;
      y_q <= 0;
    end else begin
      if (purpose_i == EMIT_X) x_q <= converted_i;
      if (purpose_i == EMIT_Y) y_q <= converted_i;
    end
  end
endmodule

`default_nettype wire
