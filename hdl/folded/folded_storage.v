// The storage block: a small RAM with two asynchronous read ports, and two flags that record a zero.
//
// While swap_i is high, words 0 and 1 change places. They hold y and x + y, so that negates the base point.

`default_nettype none

module folded_storage #(
  parameter integer W = 163,
  parameter integer WORDS = 12,
  // From the microcode's layout.
  parameter integer ADDRESS_BITS = 4
) (
  input  wire                    clk_i,
  input  wire                    rst_ni,
  input  wire                    swap_i,
  input  wire [ADDRESS_BITS-1:0] address_a_i,
  input  wire [ADDRESS_BITS-1:0] address_b_i,
  output wire [W-1:0]            a_o,
  output wire [W-1:0]            b_o,
  input  wire                    write_i,
  input  wire [ADDRESS_BITS-1:0] address_i,
  input  wire [W-1:0]            data_i,
  input  wire [1:0]              flags_i,   // those that this write sets
  output wire [1:0]              zero_o
);
  reg [W-1:0] mem[0:WORDS-1];
  reg [1:0]   zero_q;

  function [ADDRESS_BITS-1:0] physical(input [ADDRESS_BITS-1:0] address, input swap);
    physical = {address[ADDRESS_BITS-1:1], address[0] ^ (swap && address < 2)};
  endfunction

  assign a_o    = mem[physical(address_a_i, swap_i)];
  assign b_o    = mem[physical(address_b_i, swap_i)];
  assign zero_o = zero_q;

  always @(posedge clk_i) begin
    if (write_i) mem[address_i] <= data_i;
  end

  always @(posedge clk_i) begin
    if (!rst_ni) zero_q <= 2'b00;
    else if (write_i) zero_q <= zero_q & ~flags_i | flags_i & {2{data_i == 0}};
  end
endmodule

`default_nettype wire
