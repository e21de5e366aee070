// The microcode, from the formulas and their schedules.
// Each comment starts with the word's cycle within its routine.
//
// Generated. Combinational. The bits of a word are:
//
//      28  last       the routine ends with it
//   27:25  pause      idle cycles after it
//   24:22  issue      what starts, plus a multiplier's number: 0 nothing, 1 add, 2 square, 3 output, 4 multiply
//      21  from_a     the squarer reads port A, not port B
//      20  variable   the squarer takes its count from the controller
//   19:15  shift      the number of squarings otherwise
//      14  write      port A writes
//   13:10  source     what it writes, likewise: 0 zero, 1 one, 2 x, 3 y, 4 root_b, 5 sum, 6 power, 7 z, 8 product
//     9:8  flags      the zero flags that this write sets
//     7:4  address_a  the word at port A
//     3:0  address_b  the word at port B

`default_nettype none

module fap_rom (
  input  wire [6:0] address_i,
  output reg  [28:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      // Load: 8 cycles
      7'd000: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd02, 2'd0, 4'd02, 4'd00};  // 3: write x2
      7'd001: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd03, 2'd0, 4'd00, 4'd00};  // 4: write y2
      7'd002: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd02, 4'd00};  // 5: issue s2 = x2+y2
      7'd003: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd01, 4'd00};  // 7: write s2
      // Frobenius maps: 8 cycles
      7'd004: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd1, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 3: issue x2 = x2^2^d
      7'd005: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd1, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 4: issue y2 = y2^2^d
      7'd006: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd1, 5'd00, 1'd1, 4'd06, 2'd0, 4'd02, 4'd01};  // 5: write x2; issue s2 = s2^2^d
      7'd007: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd00, 4'd00};  // 6: write y2
      7'd008: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd01, 4'd00};  // 7: write s2
      // First addition: 8 cycles
      7'd009: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 3: issue X3 = x2
      7'd010: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 4: issue Y3 = y2
      7'd011: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd03, 4'd00};  // 5: write X3
      7'd012: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd04, 4'd00};  // 6: write Y3
      7'd013: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd05, 4'd00};  // 7: write Z3
      // Mixed addition: 56 cycles
      7'd014: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd02, 4'd05};  // 3: issue x2*Z1
      7'd015: word_o = {1'd0, 3'd1, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd05};  // 4: issue Z1^2
      7'd016: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 6: write Z1^2
      7'd017: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd06};  // 9: issue y2*Z1^2
      7'd018: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd03};  // 10: write x2*Z1; issue B = X1+x2*Z1
      7'd019: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd05, 2'd2, 4'd06, 4'd00};  // 12: write B; issue B^2
      7'd020: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd00};  // 14: write B^2
      7'd021: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd05};  // 15: issue C = B*Z1
      7'd022: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd04};  // 16: write y2*Z1^2; issue A = Y1+y2*Z1^2
      7'd023: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd05, 2'd1, 4'd06, 4'd00};  // 18: write A; issue A^2
      7'd024: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd07};  // 19: issue A+B^2
      7'd025: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd00};  // 20: write A^2
      7'd026: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 21: write A+B^2
      7'd027: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd09, 4'd06};  // 22: write C; issue A*C
      7'd028: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd08, 4'd09};  // 23: issue A+B^2+C
      7'd029: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd09};  // 24: issue Z3 = C^2
      7'd030: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 25: write A+B^2+C
      7'd031: word_o = {1'd0, 3'd1, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd05, 4'd00};  // 26: write Z3
      7'd032: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd09, 4'd06};  // 28: issue C*(A+B^2+C)
      7'd033: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd06, 4'd05};  // 29: write A*C; issue Z3^2
      7'd034: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd05};  // 30: issue A*C+Z3
      7'd035: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 31: write Z3^2
      7'd036: word_o = {1'd0, 3'd1, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 32: write A*C+Z3
      7'd037: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd02, 4'd05};  // 34: issue D = x2*Z3
      7'd038: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd09, 4'd07};  // 35: write C*(A+B^2+C); issue X3 = A^2+C*(A+B^2+C)
      7'd039: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd03, 4'd00};  // 37: write X3
      7'd040: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd01, 4'd06};  // 40: issue s2*Z3^2
      7'd041: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd03};  // 41: write D; issue D+X3
      7'd042: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 43: write D+X3
      7'd043: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd08};  // 46: issue (D+X3)*(A*C+Z3)
      7'd044: word_o = {1'd0, 3'd5, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 47: write s2*Z3^2
      7'd045: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd07, 4'd06};  // 53: write (D+X3)*(A*C+Z3); issue Y3 = (D+X3)*(A*C+Z3)+s2*Z3^2
      7'd046: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd04, 4'd00};  // 55: write Y3
      // Doubling: 23 cycles
      7'd047: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 3: issue Z3 = x2^2
      7'd048: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 4: issue y2^2
      7'd049: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd06, 2'd0, 4'd05, 4'd00};  // 5: write Z3; issue Z3^2
      7'd050: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd05};  // 6: write y2^2; issue Z3+y2^2
      7'd051: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 7: write Z3^2
      7'd052: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd07, 4'd00};  // 8: write Z3+y2^2
      7'd053: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd08, 4'd00};  // 9: write 1
      7'd054: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd08};  // 10: issue X3 = Z3^2+1
      7'd055: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd07, 4'd08};  // 11: issue Z3+y2^2+1
      7'd056: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd03, 4'd00};  // 12: write X3
      7'd057: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd03};  // 13: write Z3+y2^2+1; issue X3*(Z3+y2^2+1)
      7'd058: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd05};  // 20: write X3*(Z3+y2^2+1); issue Y3 = Z3+X3*(Z3+y2^2+1)
      7'd059: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd04, 4'd00};  // 22: write Y3
      // Back to affine: 47 cycles
      7'd060: word_o = {1'd0, 3'd1, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd05};  // 3: issue Z1^2
      7'd061: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd05};  // 5: write Z1^2; issue beta2 = Z1^2*Z1
      7'd062: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 12: write beta2; issue beta2^2
      7'd063: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd05};  // 14: write beta2^2; issue beta3 = beta2^2*Z1
      7'd064: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd03, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 21: write beta3; issue beta3^2^3
      7'd065: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd06};  // 23: write beta3^2^3; issue beta6 = beta3^2^3*beta3
      7'd066: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 30: write beta6; issue I = beta6^2
      7'd067: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 32: write I; issue I^2
      7'd068: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd03, 4'd06};  // 33: issue x3 = X1*I
      7'd069: word_o = {1'd0, 3'd4, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 34: write I^2
      7'd070: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd06};  // 39: issue y3 = Y1*I^2
      7'd071: word_o = {1'd0, 3'd5, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd03, 4'd00};  // 40: write x3
      7'd072: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd04, 4'd00};  // 46: write y3
      // Output: 4 cycles
      7'd073: word_o = {1'd1, 3'd0, 3'd3, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd03, 4'd04};  // 3: issue output x3, y3
      default: word_o = 29'd0;
    endcase
  end
endmodule

`default_nettype wire
