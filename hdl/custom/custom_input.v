// Brings in a coordinate of P, the lowest bit of k, or a constant. Latency: one cycle.

`default_nettype none

module custom_input #(
  parameter integer W = 8,
  // From the microcode's layout.
  parameter integer UNIT_BITS = 15
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire [UNIT_BITS-1:0] control_i,
  input  wire [W-1:0]         x_i,
  input  wire [W-1:0]         y_i,
`ifdef SCALED
  input  wire [W-1:0]         scale_i,   // the random factor of the coordinates
`endif
  input  wire                 lowest_bit_i,
  output wire [W-1:0]         result_o
);
  // From the microcode's layout.
  localparam integer ACTION_AT = 10, ACTION_BITS = 5;
  localparam LOAD_X = 5'd1;
  localparam LOAD_Y = 5'd2;
  localparam LOAD_LOWEST_BIT = 5'd3;
  localparam LOAD_CONSTANT = 5'd4;   // plus its number. The first two are 0 and 1
`ifdef SCALED
  localparam LOAD_SCALE = 5'd31;
`endif

  reg [ACTION_BITS-1:0] action_q;

  wire [ACTION_BITS-1:0] action = control_i[ACTION_AT +: ACTION_BITS];
  wire                   unused_operands = |control_i;
  wire [W-1:0]           constant_word;

  custom_constants constants (.address_i(action_q), .word_o(constant_word));

`ifdef SCALED
  assign result_o = action_q == LOAD_X ? x_i : action_q == LOAD_Y ? y_i : action_q == LOAD_SCALE ? scale_i : constant_word;
`else
  assign result_o = action_q == LOAD_X ? x_i : action_q == LOAD_Y ? y_i : constant_word;
`endif

  always @(posedge clk_i) begin
    if (!rst_ni) action_q <= 0;
    else action_q <= action == LOAD_LOWEST_BIT ? {LOAD_CONSTANT[ACTION_BITS-1:1], lowest_bit_i} : action;
  end
endmodule

`default_nettype wire
