// An operand of an adder or a squarer: a register that takes a read port's word when the operation is issued.
//
// A source from 16 on is a unit, whose result it gets a cycle sooner than a read port could give it. With FORWARDING
// the register is passed by for that, so a product and the addition that is chained to it end in the same cycle.

`default_nettype none

module custom_operand #(
  parameter integer W = 8,
  parameter integer READS = 2,
  parameter integer SOURCES = 1,   // the units that it can be chained to
  parameter [0:0]   FORWARDING = 1'b0,
  parameter [0:0]   CHAINING = 1'b1
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire                 start_i,
  input  wire [4:0]           source_i,
  input  wire [READS*W-1:0]   reads_i,
  input  wire [SOURCES*W-1:0] chained_i,
  output wire [W-1:0]         value_o
);
  reg [W-1:0] value_q;
  reg [4:0]   source_q;

  wire [W-1:0] from_port, from_unit;
  wire [3:0]   unit = FORWARDING ? source_q[3:0] : source_i[3:0];

  custom_select #(.W(W), .COUNT(READS)) port (.words_i(reads_i), .index_i(source_i), .word_o(from_port));
  custom_select #(.W(W), .COUNT(SOURCES)) chain (.words_i(chained_i), .index_i({1'b0, unit}), .word_o(from_unit));

  assign value_o = CHAINING && FORWARDING && source_q[4] ? from_unit : value_q;

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      value_q  <= 0;
      source_q <= 0;
    end else if (start_i) begin
      if (!CHAINING || !source_i[4]) value_q <= from_port;
      else if (!FORWARDING) value_q <= from_unit;
      source_q <= source_i;
    end
  end
endmodule

`default_nettype wire
