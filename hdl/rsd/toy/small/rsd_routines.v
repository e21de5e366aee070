// The field operations of each routine. An address is {routine, step}.
//
// Generated. Combinational. The bits of a word are:
//
//      14  last       the routine ends with it
//   13:11  operation  what is done: 0 copy, 1 add, 2 subtract, 3 multiply, 4 divide, 5 output
//    10:8  to         the word that takes its result
//     7:4  from_a     a word for bus a; above the memory, x or y
//     3:0  from_b     a word for bus b; above the memory, a or b

`default_nettype none

module rsd_routines (
  input  wire [6:0] address_i,
  output reg  [14:0] word_o
);
  always @* begin
    case (address_i)
      // Load
      7'd000: word_o = {1'd0, 3'd0, 3'd2, 4'd08, 4'd00};  // x2 = x
      7'd001: word_o = {1'd1, 3'd0, 3'd3, 4'd09, 4'd00};  // y2 = y
      // Copy
      7'd016: word_o = {1'd0, 3'd0, 3'd0, 4'd02, 4'd00};  // x1 = x2
      7'd017: word_o = {1'd1, 3'd0, 3'd1, 4'd03, 4'd00};  // y1 = y2
      // Addition
      7'd032: word_o = {1'd0, 3'd2, 3'd6, 4'd03, 4'd01};  // dy = y2-y1
      7'd033: word_o = {1'd0, 3'd2, 3'd7, 4'd02, 4'd00};  // dx = x2-x1
      7'd034: word_o = {1'd0, 3'd4, 3'd7, 4'd06, 4'd07};  // slope = dy/dx
      7'd035: word_o = {1'd0, 3'd3, 3'd6, 4'd07, 4'd07};  // S = slope*slope
      7'd036: word_o = {1'd0, 3'd2, 3'd4, 4'd06, 4'd00};  // D = S-x1
      7'd037: word_o = {1'd0, 3'd2, 3'd0, 4'd04, 4'd02};  // x3 = D-x2
      7'd038: word_o = {1'd0, 3'd2, 3'd6, 4'd02, 4'd00};  // T = x2-x3
      7'd039: word_o = {1'd0, 3'd3, 3'd6, 4'd07, 4'd06};  // U = slope*T
      7'd040: word_o = {1'd1, 3'd2, 3'd1, 4'd06, 4'd03};  // y3 = U-y2
      // Balanced addition
      7'd048: word_o = {1'd0, 3'd1, 3'd4, 4'd00, 4'd02};  // D = x1+x2
      7'd049: word_o = {1'd0, 3'd1, 3'd5, 4'd04, 4'd02};  // E = D+x2
      7'd050: word_o = {1'd0, 3'd3, 3'd6, 4'd05, 4'd00};  // dummy = E*x1
      7'd051: word_o = {1'd0, 3'd2, 3'd6, 4'd03, 4'd01};  // dy = y2-y1
      7'd052: word_o = {1'd0, 3'd2, 3'd7, 4'd02, 4'd00};  // dx = x2-x1
      7'd053: word_o = {1'd0, 3'd4, 3'd7, 4'd06, 4'd07};  // slope = dy/dx
      7'd054: word_o = {1'd0, 3'd3, 3'd6, 4'd07, 4'd07};  // S = slope*slope
      7'd055: word_o = {1'd0, 3'd2, 3'd0, 4'd06, 4'd04};  // x3 = S-D
      7'd056: word_o = {1'd0, 3'd2, 3'd6, 4'd05, 4'd06};  // T = E-S
      7'd057: word_o = {1'd0, 3'd3, 3'd6, 4'd07, 4'd06};  // U = slope*T
      7'd058: word_o = {1'd1, 3'd2, 3'd1, 4'd06, 4'd03};  // y3 = U-y2
      // Doubling
      7'd064: word_o = {1'd0, 3'd1, 3'd4, 4'd00, 4'd00};  // D = x1+x1
      7'd065: word_o = {1'd0, 3'd1, 3'd5, 4'd04, 4'd00};  // E = D+x1
      7'd066: word_o = {1'd0, 3'd3, 3'd6, 4'd05, 4'd00};  // F = E*x1
      7'd067: word_o = {1'd0, 3'd1, 3'd7, 4'd01, 4'd01};  // dx = y1+y1
      7'd068: word_o = {1'd0, 3'd1, 3'd6, 4'd06, 4'd08};  // dy = F+a
      7'd069: word_o = {1'd0, 3'd4, 3'd7, 4'd06, 4'd07};  // slope = dy/dx
      7'd070: word_o = {1'd0, 3'd3, 3'd6, 4'd07, 4'd07};  // S = slope*slope
      7'd071: word_o = {1'd0, 3'd2, 3'd0, 4'd06, 4'd04};  // x3 = S-D
      7'd072: word_o = {1'd0, 3'd2, 3'd6, 4'd05, 4'd06};  // T = E-S
      7'd073: word_o = {1'd0, 3'd3, 3'd6, 4'd07, 4'd06};  // U = slope*T
      7'd074: word_o = {1'd1, 3'd2, 3'd1, 4'd06, 4'd01};  // y3 = U-y1
      // Test for equal points
      7'd080: word_o = {1'd1, 3'd4, 3'd7, 4'd06, 4'd06};  // test = dy/dy
      // Output
      7'd096: word_o = {1'd0, 3'd5, 3'd0, 4'd00, 4'd00};  // x = x1
      7'd097: word_o = {1'd1, 3'd5, 3'd0, 4'd01, 4'd00};  // y = y1
      default: word_o = 15'd0;
    endcase
  end
endmodule

`default_nettype wire
