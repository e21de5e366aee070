// A tau-NAF converter on a clock of its own, behind the ports of tnaf_converter.
//
// It takes one scalar at a time, and the queue back holds all of its digits, so any ratio of the clocks works.

`default_nettype none

module tnaf_remote #(
  parameter integer M = 163,
  parameter integer TRACE = 1,
  parameter integer POSITION_BITS = 8,
  parameter integer STAGES = 1,
  parameter integer DIVIDER = 1
) (
  input  wire                     converter_clk_i,
  input  wire                     converter_rst_ni,
  input  wire                     clk_i,
  input  wire                     rst_ni,
  input  wire                     start_i,
  input  wire [M-1:0]             k_i,
  output wire                     idle_o,
  output wire                     valid_o,
  output wire [POSITION_BITS+1:0] digit_o   // {end mark, negative, position} of a nonzero digit
);
  reg busy_q;

  wire [M-1:0]             k;
  wire [POSITION_BITS+1:0] digit;
  wire                     waiting, idle, valid;
  wire [1:0]               unused_ready;

  async_fifo #(.WIDTH(M), .INDEX_BITS(2)) scalars (
    .write_clk_i(clk_i), .write_rst_ni(rst_ni), .valid_i(start_i), .ready_o(unused_ready[0]), .data_i(k_i),
    .read_clk_i(converter_clk_i), .read_rst_ni(converter_rst_ni), .valid_o(waiting), .ready_i(idle), .data_o(k)
  );

  tnaf_converter #(
    .M(M), .TRACE(TRACE), .POSITION_BITS(POSITION_BITS), .STAGES(STAGES), .DIVIDER(DIVIDER)
  ) converter (
    .clk_i(converter_clk_i), .rst_ni(converter_rst_ni), .start_i(waiting && idle), .k_i(k),
    .idle_o(idle), .valid_o(valid), .digit_o(digit)
  );

  async_fifo #(.WIDTH(POSITION_BITS + 2), .INDEX_BITS($clog2((M + 5) / 2 + 1))) digits (
    .write_clk_i(converter_clk_i), .write_rst_ni(converter_rst_ni), .valid_i(valid), .ready_o(unused_ready[1]), .data_i(digit),
    .read_clk_i(clk_i), .read_rst_ni(rst_ni), .valid_o(valid_o), .ready_i(1'b1), .data_o(digit_o)
  );

  assign idle_o = !busy_q;

  always @(posedge clk_i) begin
    if (!rst_ni || (valid_o && digit_o[POSITION_BITS+1])) busy_q <= 1'b0;
    else if (start_i) busy_q <= 1'b1;
  end
endmodule

`default_nettype wire
