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
      // Load: 13 cycles
      7'd000: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd02, 2'd0, 4'd04, 4'd00};  // 3: write x
      7'd001: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd03, 2'd0, 4'd05, 4'd00};  // 4: write y
      7'd002: word_o = {1'd0, 3'd0, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd05};  // 5: issue s = x+y
      7'd003: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd04};  // 6: issue X2 = x
      7'd004: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd06, 4'd00};  // 7: write s
      7'd005: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd01, 4'd00};  // 8: write X2
      7'd006: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd04, 2'd0, 4'd07, 4'd00};  // 9: write c
      7'd007: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd00, 4'd00};  // 10: write X1
      7'd008: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd00, 2'd0, 4'd02, 4'd00};  // 11: write Z1
      7'd009: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd01, 2'd0, 4'd03, 4'd00};  // 12: write Z2
      // Ladder step: 41 cycles
      7'd010: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd03};  // 3: issue A = X1*Z2
      7'd011: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd02};  // 4: issue Z1^2
      7'd012: word_o = {1'd0, 3'd0, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd00};  // 5: issue X1^2
      7'd013: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd08, 4'd00};  // 6: write Z1^2
      7'd014: word_o = {1'd0, 3'd1, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd09, 4'd00};  // 7: write X1^2
      7'd015: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd01, 4'd02};  // 9: issue B = X2*Z1
      7'd016: word_o = {1'd0, 3'd4, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd10, 4'd00};  // 10: write A
      7'd017: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd07, 4'd08};  // 15: issue c*Z1^2
      7'd018: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd11, 4'd10};  // 16: write B; issue A+B
      7'd019: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd05, 2'd0, 4'd12, 4'd00};  // 18: write A+B; issue Z3 = (A+B)^2
      7'd020: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd03, 4'd00};  // 20: write Z3
      7'd021: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd03};  // 21: issue x*Z3
      7'd022: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd12, 4'd09};  // 22: write c*Z1^2; issue X1^2+c*Z1^2
      7'd023: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd05, 2'd0, 4'd12, 4'd00};  // 24: write X1^2+c*Z1^2; issue X4 = (X1^2+c*Z1^2)^2
      7'd024: word_o = {1'd0, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd00, 4'd00};  // 26: write X4
      7'd025: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd10, 4'd11};  // 27: issue A*B
      7'd026: word_o = {1'd0, 3'd4, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd10, 4'd00};  // 28: write x*Z3
      7'd027: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd09, 4'd08};  // 33: issue Z4 = X1^2*Z1^2
      7'd028: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd08, 4'd10};  // 34: write A*B; issue X3 = x*Z3+A*B
      7'd029: word_o = {1'd0, 3'd3, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd01, 4'd00};  // 36: write X3
      7'd030: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd02, 4'd00};  // 40: write Z4
      // y-recovery: 94 cycles
      7'd031: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd02};  // 3: issue A = x*Z1
      7'd032: word_o = {1'd0, 3'd1, 3'd2, 1'd0, 1'd0, 5'd01, 1'd0, 4'd00, 2'd0, 4'd00, 4'd04};  // 4: issue x^2
      7'd033: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd08, 4'd05};  // 6: write x^2; issue x^2+y
      7'd034: word_o = {1'd0, 3'd1, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 8: write x^2+y
      7'd035: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd1, 4'd09, 4'd03};  // 10: write A; issue C = A*Z2
      7'd036: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd09};  // 11: issue X1+A
      7'd037: word_o = {1'd0, 3'd3, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd09, 4'd00};  // 13: write X1+A
      7'd038: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd10, 4'd00};  // 17: write C; issue C^2
      7'd039: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd11, 4'd10};  // 19: write C^2; issue beta2 = C^2*C
      7'd040: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd11, 4'd00};  // 26: write beta2; issue beta2^2
      7'd041: word_o = {1'd0, 3'd5, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd11, 4'd10};  // 28: write beta2^2; issue beta3 = beta2^2*C
      7'd042: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd03};  // 34: issue B = x*Z2
      7'd043: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd03, 1'd1, 4'd08, 2'd0, 4'd10, 4'd00};  // 35: write beta3; issue beta3^2^3
      7'd044: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd11, 4'd00};  // 37: write beta3^2^3
      7'd045: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd02, 4'd03};  // 40: issue Z1*Z2
      7'd046: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd2, 4'd12, 4'd01};  // 41: write B; issue X2+B
      7'd047: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd13, 4'd00};  // 43: write X2+B
      7'd048: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd11, 4'd10};  // 46: issue beta6 = beta3^2^3*beta3
      7'd049: word_o = {1'd0, 3'd4, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd10, 4'd00};  // 47: write Z1*Z2
      7'd050: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd09, 4'd13};  // 52: issue (X1+A)*(X2+B)
      7'd051: word_o = {1'd0, 3'd1, 3'd2, 1'd1, 1'd0, 5'd01, 1'd1, 4'd08, 2'd0, 4'd09, 4'd00};  // 53: write beta6; issue I = beta6^2
      7'd052: word_o = {1'd0, 3'd2, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd06, 2'd0, 4'd09, 4'd00};  // 55: write I
      7'd053: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd08, 4'd10};  // 58: issue (x^2+y)*Z1*Z2
      7'd054: word_o = {1'd0, 3'd4, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd08, 4'd00};  // 59: write (X1+A)*(X2+B)
      7'd055: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd12};  // 64: issue X1*B
      7'd056: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd10, 4'd08};  // 65: write (x^2+y)*Z1*Z2; issue E = (X1+A)*(X2+B)+(x^2+y)*Z1*Z2
      7'd057: word_o = {1'd0, 3'd3, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 67: write E
      7'd058: word_o = {1'd0, 3'd5, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd10, 4'd09};  // 71: write X1*B; issue x3 = X1*B*I
      7'd059: word_o = {1'd0, 3'd0, 3'd4, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd08, 4'd09};  // 77: issue F = E*I
      7'd060: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd00, 4'd04};  // 78: write x3; issue x+x3
      7'd061: word_o = {1'd0, 3'd3, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd08, 4'd00};  // 80: write x+x3
      7'd062: word_o = {1'd0, 3'd6, 3'd4, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd09, 4'd08};  // 84: write F; issue (x+x3)*F
      7'd063: word_o = {1'd0, 3'd1, 3'd1, 1'd0, 1'd0, 5'd00, 1'd1, 4'd08, 2'd0, 4'd08, 4'd05};  // 91: write (x+x3)*F; issue y3 = (x+x3)*F+y
      7'd064: word_o = {1'd1, 3'd0, 3'd0, 1'd0, 1'd0, 5'd00, 1'd1, 4'd05, 2'd0, 4'd01, 4'd00};  // 93: write y3
      // Output: 4 cycles
      7'd065: word_o = {1'd1, 3'd0, 3'd3, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd00, 4'd01};  // 3: issue output x3, y3
      // Output of -P: 4 cycles
      7'd066: word_o = {1'd1, 3'd0, 3'd3, 1'd0, 1'd0, 5'd00, 1'd0, 4'd00, 2'd0, 4'd04, 4'd06};  // 3: issue output x, s
      default: word_o = 29'd0;
    endcase
  end
endmodule

`default_nettype wire
