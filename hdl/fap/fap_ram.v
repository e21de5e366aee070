// The storage RAM: two ports, of which A also writes.
//
// Latency: one cycle. While it writes, port A returns the new word, so an instruction can be issued in
// the very cycle in which its operand is written. The microcode never reads that address on port B.

`default_nettype none

module fap_ram #(
  parameter integer WIDTH = 163,
  parameter integer WORDS = 16,
  parameter integer ADDRESS_BITS = 4
) (
  input  wire                    clk_i,
  input  wire                    enable_a_i,
  input  wire                    write_i,
  input  wire [ADDRESS_BITS-1:0] address_a_i,
  input  wire [WIDTH-1:0]        data_i,
  input  wire                    enable_b_i,
  input  wire [ADDRESS_BITS-1:0] address_b_i,
  output wire [WIDTH-1:0]        a_o,
  output wire [WIDTH-1:0]        b_o
);
  reg [WIDTH-1:0] mem[0:WORDS-1];
  reg [WIDTH-1:0] a_q;
  reg [WIDTH-1:0] b_q;

  assign a_o = a_q;
  assign b_o = b_q;

  always @(posedge clk_i) begin
    if (enable_a_i) begin
      if (write_i) mem[address_a_i] <= data_i;
      a_q <= write_i ? data_i : mem[address_a_i];
    end
  end

  always @(posedge clk_i) begin
    if (enable_b_i) b_q <= mem[address_b_i];
  end
endmodule

`default_nettype wire
