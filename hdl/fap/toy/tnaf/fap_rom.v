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
      // Load: 5 cycles
      7'd000: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd02, 2'd0, 4'd02, 4'd00};  // 0: write x2
      7'd001: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd03, 2'd0, 4'd00, 4'd00};  // 1: write y2
      7'd002: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd02, 4'd00};  // 2: issue s2 = x2+y2
      7'd003: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd01, 4'd00};  // 4: write s2
      // Frobenius maps: 5 cycles
      7'd004: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd1, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 0: issue x2 = x2^2^d
      7'd005: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd1, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 1: issue y2 = y2^2^d
      7'd006: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd1, 5'd00, 1'd1, 4'd06, 2'd0, 4'd02, 4'd01};  // 2: write x2; issue s2 = s2^2^d
      7'd007: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd00, 4'd00};  // 3: write y2
      7'd008: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd01, 4'd00};  // 4: write s2
      // First addition: 5 cycles
      7'd009: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 0: issue X3 = x2
      7'd010: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 1: issue Y3 = y2
      7'd011: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd03, 4'd00};  // 2: write X3
      7'd012: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd04, 4'd00};  // 3: write Y3
      7'd013: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd05, 4'd00};  // 4: write Z3
      // Mixed addition: 53 cycles
      7'd014: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd02, 4'd05};  // 0: issue x2*Z1
      7'd015: word_o = {1'd0, 3'd1, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd05};  // 1: issue Z1^2
      7'd016: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 3: write Z1^2
      7'd017: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd06};  // 6: issue y2*Z1^2
      7'd018: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd03};  // 7: write x2*Z1; issue B = X1+x2*Z1
      7'd019: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd05, 2'd2, 4'd06, 4'd00};  // 9: write B; issue B^2
      7'd020: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd00};  // 11: write B^2
      7'd021: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd05};  // 12: issue C = B*Z1
      7'd022: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd04};  // 13: write y2*Z1^2; issue A = Y1+y2*Z1^2
      7'd023: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd05, 2'd1, 4'd06, 4'd00};  // 15: write A; issue A^2
      7'd024: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd07};  // 16: issue A+B^2
      7'd025: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd00};  // 17: write A^2
      7'd026: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 18: write A+B^2
      7'd027: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd09, 4'd06};  // 19: write C; issue A*C
      7'd028: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd08, 4'd09};  // 20: issue A+B^2+C
      7'd029: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd09};  // 21: issue Z3 = C^2
      7'd030: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 22: write A+B^2+C
      7'd031: word_o = {1'd0, 3'd1, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd05, 4'd00};  // 23: write Z3
      7'd032: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd09, 4'd06};  // 25: issue C*(A+B^2+C)
      7'd033: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd06, 4'd05};  // 26: write A*C; issue Z3^2
      7'd034: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd05};  // 27: issue A*C+Z3
      7'd035: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 28: write Z3^2
      7'd036: word_o = {1'd0, 3'd1, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 29: write A*C+Z3
      7'd037: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd02, 4'd05};  // 31: issue D = x2*Z3
      7'd038: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd09, 4'd07};  // 32: write C*(A+B^2+C); issue X3 = A^2+C*(A+B^2+C)
      7'd039: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd03, 4'd00};  // 34: write X3
      7'd040: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd01, 4'd06};  // 37: issue s2*Z3^2
      7'd041: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd03};  // 38: write D; issue D+X3
      7'd042: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 40: write D+X3
      7'd043: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd08};  // 43: issue (D+X3)*(A*C+Z3)
      7'd044: word_o = {1'd0, 3'd5, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 44: write s2*Z3^2
      7'd045: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd07, 4'd06};  // 50: write (D+X3)*(A*C+Z3); issue Y3 = (D+X3)*(A*C+Z3)+s2*Z3^2
      7'd046: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd04, 4'd00};  // 52: write Y3
      // Doubling: 20 cycles
      7'd047: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 0: issue Z3 = x2^2
      7'd048: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 1: issue y2^2
      7'd049: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd06, 2'd0, 4'd05, 4'd00};  // 2: write Z3; issue Z3^2
      7'd050: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd05};  // 3: write y2^2; issue Z3+y2^2
      7'd051: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 4: write Z3^2
      7'd052: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd07, 4'd00};  // 5: write Z3+y2^2
      7'd053: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd08, 4'd00};  // 6: write 1
      7'd054: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd06, 4'd08};  // 7: issue X3 = Z3^2+1
      7'd055: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd07, 4'd08};  // 8: issue Z3+y2^2+1
      7'd056: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd03, 4'd00};  // 9: write X3
      7'd057: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd03};  // 10: write Z3+y2^2+1; issue X3*(Z3+y2^2+1)
      7'd058: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd06, 4'd05};  // 17: write X3*(Z3+y2^2+1); issue Y3 = Z3+X3*(Z3+y2^2+1)
      7'd059: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd04, 4'd00};  // 19: write Y3
      // Back to affine: 44 cycles
      7'd060: word_o = {1'd0, 3'd1, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd05};  // 0: issue Z1^2
      7'd061: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd05};  // 2: write Z1^2; issue beta2 = Z1^2*Z1
      7'd062: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 9: write beta2; issue beta2^2
      7'd063: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd05};  // 11: write beta2^2; issue beta3 = beta2^2*Z1
      7'd064: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd03, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 18: write beta3; issue beta3^2^3
      7'd065: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd06};  // 20: write beta3^2^3; issue beta6 = beta3^2^3*beta3
      7'd066: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd06, 4'd00};  // 27: write beta6; issue I = beta6^2
      7'd067: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 29: write I; issue I^2
      7'd068: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd03, 4'd06};  // 30: issue x3 = X1*I
      7'd069: word_o = {1'd0, 3'd4, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 31: write I^2
      7'd070: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd06};  // 36: issue y3 = Y1*I^2
      7'd071: word_o = {1'd0, 3'd5, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd03, 4'd00};  // 37: write x3
      7'd072: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd04, 4'd00};  // 43: write y3
      // Output: 1 cycles
      7'd073: word_o = {1'd1, 3'd0, 3'd3, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd03, 4'd04};  // 0: issue output x3, y3
      // Take in a part: 7 cycles
      7'd074: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd02, 2'd0, 4'd02, 4'd00};  // 0: write x2
      7'd075: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd03, 2'd0, 4'd00, 4'd00};  // 1: write y2
      7'd076: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd00};  // 2: issue A = y1+y2
      7'd077: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd03, 4'd02};  // 3: issue B = x1+x2
      7'd078: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd1, 4'd01, 4'd00};  // 4: write A
      7'd079: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd2, 4'd05, 4'd00};  // 5: write B
      7'd080: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 6: 
      // Affine addition: 53 cycles
      7'd081: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd05};  // 0: issue B^2
      7'd082: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd06, 4'd00};  // 1: write 1
      7'd083: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd05};  // 2: write B^2; issue beta2 = B^2*B
      7'd084: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd05, 4'd06};  // 3: issue B+1
      7'd085: word_o = {1'd0, 3'd3, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 5: write B+1
      7'd086: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd07, 4'd00};  // 9: write beta2; issue beta2^2
      7'd087: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd05};  // 11: write beta2^2; issue beta3 = beta2^2*B
      7'd088: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd03, 1'd1, 4'd08, 2'd0, 4'd07, 4'd00};  // 18: write beta3; issue beta3^2^3
      7'd089: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd08, 4'd07};  // 20: write beta3^2^3; issue beta6 = beta3^2^3*beta3
      7'd090: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd07, 4'd00};  // 27: write beta6; issue 1/B = beta6^2
      7'd091: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd01};  // 29: write 1/B; issue L = A*(1/B)
      7'd092: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd07, 4'd00};  // 36: write L; issue L^2
      7'd093: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd07, 4'd06};  // 37: issue L+B+1
      7'd094: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 38: write L^2
      7'd095: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd06};  // 39: write L+B+1; issue x3 = L^2+L+B+1
      7'd096: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd03, 4'd02};  // 41: write x3; issue x2+x3
      7'd097: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd03, 4'd00};  // 42: issue x3+y2
      7'd098: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd07};  // 43: write x2+x3; issue L*(x2+x3)
      7'd099: word_o = {1'd0, 3'd5, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 44: write x3+y2
      7'd100: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd07, 4'd06};  // 50: write L*(x2+x3); issue y3 = L*(x2+x3)+x3+y2
      7'd101: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd04, 4'd00};  // 52: write y3
      // Affine doubling: 53 cycles
      7'd102: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 0: issue x2^2
      7'd103: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd06, 4'd00};  // 1: write 1
      7'd104: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd07, 4'd02};  // 2: write x2^2; issue beta2 = x2^2*x2
      7'd105: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd08, 4'd00};  // 9: write beta2; issue beta2^2
      7'd106: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd08, 4'd02};  // 11: write beta2^2; issue beta3 = beta2^2*x2
      7'd107: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd03, 1'd1, 4'd08, 2'd0, 4'd08, 4'd00};  // 18: write beta3; issue beta3^2^3
      7'd108: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd09, 4'd08};  // 20: write beta3^2^3; issue beta6 = beta3^2^3*beta3
      7'd109: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd08, 4'd00};  // 27: write beta6; issue 1/x2 = beta6^2
      7'd110: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd08, 4'd00};  // 29: write 1/x2; issue y2*(1/x2)
      7'd111: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd08, 4'd02};  // 36: write y2*(1/x2); issue L = x2+y2*(1/x2)
      7'd112: word_o = {1'd0, 3'd0, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 38: write L; issue L^2
      7'd113: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd08, 4'd06};  // 39: issue L+1
      7'd114: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd06, 4'd00};  // 40: write L^2
      7'd115: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd09, 4'd06};  // 41: write L+1; issue x3 = L^2+L+1
      7'd116: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd03, 4'd08};  // 43: write x3; issue L*x3
      7'd117: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd07, 4'd03};  // 44: issue x2^2+x3
      7'd118: word_o = {1'd0, 3'd3, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 46: write x2^2+x3
      7'd119: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd07, 4'd06};  // 50: write L*x3; issue y3 = L*x3+x2^2+x3
      7'd120: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd04, 4'd00};  // 52: write y3
      // Copy a part: 2 cycles
      7'd121: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd02, 2'd0, 4'd03, 4'd00};  // 0: write x3
      7'd122: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd03, 2'd0, 4'd04, 4'd00};  // 1: write y3
      // Skip a part: 1 cycles
      7'd123: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 0: 
      default: word_o = 29'd0;
    endcase
  end
endmodule

`default_nettype wire
