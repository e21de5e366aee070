// The program, from the assembler.
//
// Generated. Combinational. The bits of a word are:
//
//    15:8  opcode   the instruction: 0 nop, 1 ini, 2 cmp, 3 jmp, 4 wpa, 5 wpd, 6 fin, 7 xpa, 8 xpd, 9 swp, 10 csw, 11 lsb, 12 naf, 13 sgn, 14 wps, 15 xps
//     7:0  operand  the target of JMP, or the value and state of CMP

`default_nettype none

module rsd_program (
  input  wire [4:0] address_i,
  output reg  [15:0] word_o
);
  always @* begin
    case (address_i)
      5'd00: word_o = {8'd001, 8'd000};  // 0100  INI
      5'd01: word_o = {8'd012, 8'd000};  // 0c00  NAF
      5'd02: word_o = {8'd002, 8'd019};  // 0213  CMP zero, 1
      5'd03: word_o = {8'd003, 8'd007};  // 0307  JMP 7
      5'd04: word_o = {8'd009, 8'd000};  // 0900  SWP
      5'd05: word_o = {8'd005, 8'd000};  // 0500  WPD
      5'd06: word_o = {8'd009, 8'd000};  // 0900  SWP
      5'd07: word_o = {8'd002, 8'd016};  // 0210  CMP key, 1
      5'd08: word_o = {8'd003, 8'd015};  // 030f  JMP 15
      5'd09: word_o = {8'd013, 8'd000};  // 0d00  SGN
      5'd10: word_o = {8'd003, 8'd014};  // 030e  JMP 14
      5'd11: word_o = {8'd004, 8'd000};  // 0400  WPA
      5'd12: word_o = {8'd002, 8'd019};  // 0213  CMP zero, 1
      5'd13: word_o = {8'd003, 8'd015};  // 030f  JMP 15
      5'd14: word_o = {8'd014, 8'd000};  // 0e00  WPS
      5'd15: word_o = {8'd002, 8'd017};  // 0211  CMP last, 1
      5'd16: word_o = {8'd003, 8'd004};  // 0304  JMP 4
      5'd17: word_o = {8'd006, 8'd000};  // 0600  FIN
      default: word_o = 16'd0;
    endcase
  end
endmodule

`default_nettype wire
