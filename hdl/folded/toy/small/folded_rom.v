// The microcode, from the formulas. It is the same for every curve.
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

module folded_rom (
  input  wire [6:0] address_i,
  output reg  [20:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      // Load
      7'd000: word_o = {1'd0, 3'd4, 3'd5, 2'd0, 4'd03, 4'd00, 4'd00};  // f = f_i
      7'd001: word_o = {1'd0, 3'd4, 3'd0, 2'd0, 4'd02, 4'd00, 4'd00};  // x2 = x_i
      7'd002: word_o = {1'd0, 3'd4, 3'd1, 2'd0, 4'd00, 4'd00, 4'd00};  // y2 = y_i
      7'd003: word_o = {1'd0, 3'd4, 3'd2, 2'd0, 4'd06, 4'd00, 4'd00};  // a = a_i
      7'd004: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd02, 4'd00};  // x2*y2
      7'd005: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd00, 4'd00};  // y2^2
      7'd006: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd07, 4'd08};  // x2*y2+y2^2
      7'd007: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd02, 4'd02};  // x2^2
      7'd008: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd09, 4'd02, 4'd06};  // x2+a
      7'd009: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd08, 4'd09};  // x2^2*(x2+a)
      7'd010: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd07, 4'd08};  // t11 = x2*y2+y2^2+x2^2*(x2+a)
      7'd011: word_o = {1'd0, 3'd4, 3'd3, 2'd0, 4'd08, 4'd00, 4'd00};  // b_i
      7'd012: word_o = {1'd0, 3'd2, 3'd0, 2'd1, 4'd07, 4'd07, 4'd08};  // A = t11+b_i
      7'd013: word_o = {1'd1, 3'd2, 3'd0, 2'd0, 4'd01, 4'd02, 4'd00};  // s2 = x2+y2
      // Q is infinity
      7'd014: word_o = {1'd1, 3'd0, 3'd0, 2'd0, 4'd00, 4'd00, 4'd00};  // nothing
      // Doubling
      7'd015: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd03, 4'd05};  // A = X1*Z1
      7'd016: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd03, 4'd03};  // B = X1^2
      7'd017: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd09, 4'd08, 4'd04};  // C = B+Y1
      7'd018: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd10, 4'd07, 4'd09};  // D = A*C
      7'd019: word_o = {1'd0, 3'd3, 3'd0, 2'd2, 4'd05, 4'd07, 4'd07};  // Z3 = A^2
      7'd020: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd09, 4'd09};  // C^2
      7'd021: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd07, 4'd10};  // C^2+D
      7'd022: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd09, 4'd06, 4'd05};  // a*Z3
      7'd023: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd03, 4'd07, 4'd09};  // X3 = C^2+D+a*Z3
      7'd024: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd05, 4'd10};  // Z3+D
      7'd025: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd07, 4'd03};  // (Z3+D)*X3
      7'd026: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd08, 4'd08};  // B^2
      7'd027: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd08, 4'd05};  // B^2*Z3
      7'd028: word_o = {1'd1, 3'd2, 3'd0, 2'd0, 4'd04, 4'd07, 4'd08};  // Y3 = (Z3+D)*X3+B^2*Z3
      // Frobenius map
      7'd029: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd03, 4'd03, 4'd03};  // X3 = X1^2
      7'd030: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd04, 4'd04, 4'd04};  // Y3 = Y1^2
      7'd031: word_o = {1'd1, 3'd3, 3'd0, 2'd0, 4'd05, 4'd05, 4'd05};  // Z3 = Z1^2
      // First addition
      7'd032: word_o = {1'd0, 3'd1, 3'd0, 2'd0, 4'd03, 4'd02, 4'd00};  // X3 = x2
      7'd033: word_o = {1'd0, 3'd1, 3'd0, 2'd0, 4'd04, 4'd00, 4'd00};  // Y3 = y2
      7'd034: word_o = {1'd1, 3'd4, 3'd4, 2'd0, 4'd05, 4'd00, 4'd00};  // Z3 = 1
      // Mixed addition
      7'd035: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd05, 4'd05};  // Z1^2
      7'd036: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd00, 4'd07};  // y2*Z1^2
      7'd037: word_o = {1'd0, 3'd2, 3'd0, 2'd1, 4'd07, 4'd04, 4'd07};  // A = Y1+y2*Z1^2
      7'd038: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd02, 4'd05};  // x2*Z1
      7'd039: word_o = {1'd0, 3'd2, 3'd0, 2'd2, 4'd08, 4'd03, 4'd08};  // B = X1+x2*Z1
      7'd040: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd09, 4'd08, 4'd05};  // C = B*Z1
      7'd041: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd05, 4'd09, 4'd09};  // Z3 = C^2
      7'd042: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd10, 4'd02, 4'd05};  // D = x2*Z3
      7'd043: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd11, 4'd07, 4'd07};  // A^2
      7'd044: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd08, 4'd08};  // B^2
      7'd045: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd08, 4'd07, 4'd08};  // A+B^2
      7'd046: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd12, 4'd06, 4'd09};  // a*C
      7'd047: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd08, 4'd08, 4'd12};  // A+B^2+a*C
      7'd048: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd09, 4'd08};  // C*(A+B^2+a*C)
      7'd049: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd03, 4'd11, 4'd08};  // X3 = A^2+C*(A+B^2+a*C)
      7'd050: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd08, 4'd10, 4'd03};  // D+X3
      7'd051: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd07, 4'd09};  // A*C
      7'd052: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd07, 4'd05};  // A*C+Z3
      7'd053: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd08, 4'd07};  // (D+X3)*(A*C+Z3)
      7'd054: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd05, 4'd05};  // Z3^2
      7'd055: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd01, 4'd08};  // s2*Z3^2
      7'd056: word_o = {1'd1, 3'd2, 3'd0, 2'd0, 4'd04, 4'd07, 4'd08};  // Y3 = (D+X3)*(A*C+Z3)+s2*Z3^2
      // Doubling of P
      7'd057: word_o = {1'd0, 3'd3, 3'd0, 2'd2, 4'd05, 4'd02, 4'd02};  // Z3 = x2^2
      7'd058: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd05, 4'd00};  // C = Z3+y2
      7'd059: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd02, 4'd07};  // D = x2*C
      7'd060: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd07, 4'd07};  // C^2
      7'd061: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd07, 4'd08};  // C^2+D
      7'd062: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd09, 4'd06, 4'd05};  // a*Z3
      7'd063: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd03, 4'd07, 4'd09};  // X3 = C^2+D+a*Z3
      7'd064: word_o = {1'd0, 3'd2, 3'd0, 2'd0, 4'd07, 4'd05, 4'd08};  // Z3+D
      7'd065: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd07, 4'd03};  // (Z3+D)*X3
      7'd066: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd05, 4'd05};  // Z3^2
      7'd067: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd08, 4'd08, 4'd05};  // Z3^2*Z3
      7'd068: word_o = {1'd1, 3'd2, 3'd0, 2'd0, 4'd04, 4'd07, 4'd08};  // Y3 = (Z3+D)*X3+Z3^2*Z3
      // Inversion: start
      7'd069: word_o = {1'd0, 3'd1, 3'd0, 2'd0, 4'd01, 4'd05, 4'd00};  // B = Z
      7'd070: word_o = {1'd1, 3'd1, 3'd0, 2'd0, 4'd00, 4'd05, 4'd00};  // T = Z
      // Inversion: square
      7'd071: word_o = {1'd1, 3'd3, 3'd0, 2'd0, 4'd00, 4'd00, 4'd00};  // T = T^2
      // Inversion: double k
      7'd072: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd01, 4'd00, 4'd01};  // B = T*B
      7'd073: word_o = {1'd1, 3'd1, 3'd0, 2'd0, 4'd00, 4'd01, 4'd00};  // T = B
      // Inversion: add 1 to k
      7'd074: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd00, 4'd00};  // T^2
      7'd075: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd01, 4'd07, 4'd05};  // B = T^2*Z
      7'd076: word_o = {1'd1, 3'd1, 3'd0, 2'd0, 4'd00, 4'd01, 4'd00};  // T = B
      // Back to affine
      7'd077: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd01, 4'd01};  // I = B^2
      7'd078: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd03, 4'd03, 4'd07};  // x3 = X*I
      7'd079: word_o = {1'd0, 3'd3, 3'd0, 2'd0, 4'd07, 4'd07, 4'd07};  // I^2
      7'd080: word_o = {1'd1, 3'd3, 3'd0, 2'd0, 4'd04, 4'd04, 4'd07};  // y3 = Y*I^2
      // Output
      7'd081: word_o = {1'd0, 3'd5, 3'd0, 2'd0, 4'd00, 4'd03, 4'd00};  // output x3
      7'd082: word_o = {1'd1, 3'd5, 3'd1, 2'd0, 4'd00, 4'd04, 4'd00};  // output y3
      default: word_o = 21'd0;
    endcase
  end
endmodule

`default_nettype wire
