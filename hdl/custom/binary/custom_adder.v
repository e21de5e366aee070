// Adds by XOR, or copies. Latency: one cycle.

`default_nettype none

module custom_adder #(
  parameter integer W = 7,
  parameter integer READS = 2,
  parameter integer SOURCES = 1,
  parameter [0:0]   FORWARDING = 1'b0,
  parameter [0:0]   CHAINING = 1'b0,
  // From the microcode's layout.
  parameter integer UNIT_BITS = 15
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire [UNIT_BITS-1:0] control_i,
  input  wire [READS*W-1:0]   reads_i,
  input  wire [SOURCES*W-1:0] chained_i,
  output wire [W-1:0]         result_o
);
  // From the microcode's layout.
  localparam integer ACTION_AT = 10, ACTION_BITS = 5;
  localparam integer LEFT_AT = 5, LEFT_BITS = 5;
  localparam integer RIGHT_AT = 0, RIGHT_BITS = 5;
  localparam SUM_COPY = 5'd3;

  reg [ACTION_BITS-1:0] action_q;

  wire [ACTION_BITS-1:0] action = control_i[ACTION_AT +: ACTION_BITS];
  wire                   start  = action != 0;
  wire [W-1:0]           a, b;

  custom_operand #(.W(W), .READS(READS), .SOURCES(SOURCES), .FORWARDING(FORWARDING), .CHAINING(CHAINING)) left (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start), .source_i(control_i[LEFT_AT +: LEFT_BITS]),
    .reads_i(reads_i), .chained_i(chained_i), .value_o(a)
  );
  custom_operand #(.W(W), .READS(READS), .SOURCES(SOURCES), .FORWARDING(FORWARDING), .CHAINING(CHAINING)) right (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start), .source_i(control_i[RIGHT_AT +: RIGHT_BITS]),
    .reads_i(reads_i), .chained_i(chained_i), .value_o(b)
  );

  assign result_o = action_q == SUM_COPY ? a : a ^ b;

  always @(posedge clk_i) action_q <= rst_ni ? action : {ACTION_BITS{1'b0}};
endmodule

`default_nettype wire
