// The first word of each routine of the microcode, by the controller's state.
//
// Generated. Combinational. The bits of a word are:
//
//      20  last       the routine ends with it
//   19:17  operation  what is done: 0 nothing, 1 copy, 2 add, 3 multiply, 4 convert, 5 output
//   16:14  source     what is converted: 0 x, 1 y, 2 a, 3 b, 4 one, 5 f
//   13:12  flags      the zero flags that its result sets
//    11:8  to         the word that takes its result
//     7:4  from_a     that of its first operand
//     3:0  from_b     that of its second

`default_nettype none

module folded_openings (
  input  wire [3:0] address_i,
  output reg  [20:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      4'd02: word_o = {1'd0, 3'd4, 3'd5, 2'd0, 4'd03, 4'd00, 4'd00};  // Load
      4'd03: word_o = {1'd1, 3'd0, 3'd0, 2'd0, 4'd00, 4'd00, 4'd00};  // Q is infinity
      4'd04: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd03, 4'd05};  // Doubling
      4'd05: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd03, 4'd03, 4'd03};  // Frobenius map
      4'd06: word_o = {1'd0, 3'd1, 3'd0, 2'd0, 4'd03, 4'd02, 4'd00};  // First addition
      4'd07: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd05, 4'd05};  // Mixed addition
      4'd08: word_o = {1'd0, 3'd3, 3'd0, 2'd2, 4'd05, 4'd02, 4'd02};  // Doubling of P
      4'd09: word_o = {1'd0, 3'd1, 3'd0, 2'd0, 4'd01, 4'd05, 4'd00};  // Inversion: start
      4'd10: word_o = {1'd1, 3'd3, 3'd0, 2'd0, 4'd00, 4'd00, 4'd00};  // Inversion: square
      4'd11: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd01, 4'd00, 4'd01};  // Inversion: double k
      4'd12: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd00, 4'd00};  // Inversion: add 1 to k
      4'd13: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd01, 4'd01};  // Back to affine
      4'd14: word_o = {1'd0, 3'd5, 3'd0, 2'd0, 4'd00, 4'd03, 4'd00};  // Output
      default: word_o = 21'd0;
    endcase
  end
endmodule

`default_nettype wire
