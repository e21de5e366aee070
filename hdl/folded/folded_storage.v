// The storage block: a small RAM with two asynchronous read ports, and two flags that record a zero.

`default_nettype none

module folded_storage #(
  parameter integer W = 163,
  parameter integer WORDS = 12,
  // From the microcode's layout.
  parameter integer ADDRESS_BITS = 4
) (
  input  wire                    clk_i,
  input  wire                    rst_ni,
  input  wire [ADDRESS_BITS-1:0] address_a_i,
  input  wire [ADDRESS_BITS-1:0] address_b_i,
  output wire [W-1:0]            a_o,
  output wire [W-1:0]            b_o,
  input  wire                    write_i,
  input  wire [ADDRESS_BITS-1:0] address_i,
  input  wire [W-1:0]            data_i,
  input  wire                    is_zero_i, // whether data_i is 0
  input  wire [1:0]              flags_i,   // those that this write sets
  output wire [1:0]              zero_o
);
  reg [W-1:0] mem[0:WORDS-1];
  reg [1:0]   zero_q;

  assign a_o    = mem[address_a_i];
  assign b_o    = mem[address_b_i];
  assign zero_o = zero_q;

  always @(posedge clk_i) begin
    if (write_i) mem[address_i] <= data_i;
  end

  always @(posedge clk_i) begin
    if (!rst_ni) zero_q <= 2'b00;
    else if (write_i) zero_q <= zero_q & ~flags_i | flags_i & {2{is_zero_i}};
  end
endmodule

`default_nettype wire
