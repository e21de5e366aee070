// The program's constants, by the input's action.
//
// Generated. Combinational. The bits of a word are:
//
//     6:0  value  as a register holds it

`default_nettype none

module custom_constants (
  input  wire [4:0] address_i,
  output reg  [6:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      5'd04: word_o = {7'd000};  // 0
      5'd05: word_o = {7'd001};  // 1
      default: word_o = 7'd0;
    endcase
  end
endmodule

`default_nettype wire
