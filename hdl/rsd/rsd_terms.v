// The crossbar of the extended NIST reduction on @CURVE@: makes a term of the product's words. Combinational.
//
// The product is its own low half T, plus or minus each term, modulo p. Its extra top digit is e.

`default_nettype none

module @MODULE@ (
  input  wire [4*@WIDTH@+1:0] product_i,
  input  wire [3:0] index_i,
  output reg  [2*@WIDTH@-1:0] term_o,
  output reg  subtract_o,
  output wire last_o
);
@CONSTANTS@

  wire [1:0]        e = product_i[4*@WIDTH@ +: 2];
  wire [2*WORD-1:0] z = 0;
  wire              unused_low = &{1'b0, z, product_i[2*@WIDTH@-1:0]};
@WORDS@

  assign last_o = index_i == LAST[3:0];

  always @* begin
    case (index_i)
@TERMS@
      default: {subtract_o, term_o} = 0;
    endcase
  end
endmodule

`default_nettype wire
