// Squares up to POWER times: as often as its action says. Latency: one cycle.
//
// A square in polynomial basis has a 0 between each two bits, so all its work is the reduction.

`default_nettype none

module custom_squarer #(
  parameter integer POWER = 2,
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

  reg [ACTION_BITS-1:0] action_q;

  wire [ACTION_BITS-1:0] action = control_i[ACTION_AT +: ACTION_BITS];
  wire                   start  = action != 0;
  wire                   unused_right = |control_i;
  wire [W-1:0]           a;
  wire [POWER*W-1:0]     powers;

  custom_operand #(.W(W), .READS(READS), .SOURCES(SOURCES), .FORWARDING(FORWARDING), .CHAINING(CHAINING)) left (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start), .source_i(control_i[LEFT_AT +: LEFT_BITS]),
    .reads_i(reads_i), .chained_i(chained_i), .value_o(a)
  );

  function [2*W-1:0] spread(input [W-1:0] value);
    integer i;
    for (i = 0; i < W; i = i + 1) spread[2*i +: 2] = {1'b0, value[i]};
  endfunction

  genvar s;
  generate
    for (s = 0; s < POWER; s = s + 1) begin : step
      wire [W-1:0] base, squared;

      if (s == 0) begin : first
        assign base = a;
      end else begin : later
        assign base = step[s-1].squared;
      end

      custom_reduce #(.M(W), .WIDTH(2 * W)) reduce (.value_i(spread(base)), .residue_o(squared));

      assign powers[s*W +: W] = squared;
    end
  endgenerate

  custom_select #(.W(W), .COUNT(POWER)) times (.words_i(powers), .index_i(action_q - 1'b1), .word_o(result_o));

  always @(posedge clk_i) action_q <= rst_ni ? action : {ACTION_BITS{1'b0}};
endmodule

`default_nettype wire
