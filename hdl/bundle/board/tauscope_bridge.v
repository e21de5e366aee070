// Turns characters into accesses on an AXI4-Lite bus, and answers in characters.
//
//   004r           reads the word at 0x004; the answer is its eight hex digits and a line feed
//   1800000002aw   writes 0x0000002a to 0x180; the answer is a line feed
//
// If the bus refuses, "!" takes the place of the line feed. Only the last digits before the letter count, and other
// characters are skipped, so a command that was broken off does not disturb the next. So is all that comes before
// the answer has ended.

`default_nettype none

module tauscope_bridge (
  input  wire        clk_i,
  input  wire        rst_ni,
  input  wire        heard_i,
  input  wire [7:0]  character_i,
  output wire        speaks_o,
  input  wire        spoken_i,     // character_o is taken at this edge
  output wire [7:0]  character_o,

  // The bus. Its answers are taken at once.
  output wire [11:0] write_address_o,
  output wire        write_address_valid_o,
  input  wire        write_address_ready_i,
  output wire [31:0] write_data_o,
  output wire        write_data_valid_o,
  input  wire        write_data_ready_i,
  input  wire        written_i,
  output wire [11:0] read_address_o,
  output wire        read_address_valid_o,
  input  wire        read_address_ready_i,
  input  wire        read_i,
  input  wire [31:0] read_data_i,
  input  wire        refused_i     // with written_i or read_i
);
  reg [43:0] digits_q;   // the last eleven that came, or in its low bits those of the answer
  reg [3:0]  left_q;     // characters of the answer that are still to go
  reg        busy_q, refused_q, write_address_q, write_data_q, read_address_q;

  wire [7:0] lower_case = character_i | 8'h20;
  wire       is_decimal = character_i >= "0" && character_i <= "9";
  wire       is_letter  = lower_case >= "a" && lower_case <= "f";
  wire [3:0] digit      = is_letter ? character_i[3:0] + 4'd9 : character_i[3:0];
  wire       listens    = heard_i && !busy_q;
  wire       writes     = listens && lower_case == "w";
  wire       reads      = listens && lower_case == "r";

  wire [7:0] top_digit  = {4'd0, digits_q[31:28]};
  wire [7:0] in_hex     = top_digit < 8'd10 ? "0" + top_digit : "a" - 8'd10 + top_digit;
  wire       is_last    = left_q == 4'd1;

  assign speaks_o              = left_q != 0;
  assign character_o           = !is_last ? in_hex : refused_q ? "!" : "\n";
  assign write_address_o       = digits_q[43:32];
  assign write_address_valid_o = write_address_q;
  assign write_data_o          = digits_q[31:0];
  assign write_data_valid_o    = write_data_q;
  assign read_address_o        = digits_q[11:0];
  assign read_address_valid_o  = read_address_q;

  always @(posedge clk_i) begin
    write_address_q <= rst_ni && (writes || (write_address_q && !write_address_ready_i));
    write_data_q    <= rst_ni && (writes || (write_data_q && !write_data_ready_i));
    read_address_q  <= rst_ni && (reads || (read_address_q && !read_address_ready_i));

    if (!rst_ni || (spoken_i && is_last)) begin
      // The digits may have been a word of the key, so they do not linger.
      digits_q  <= 0;
      left_q    <= 0;
      busy_q    <= 1'b0;
      refused_q <= 1'b0;
    end else if (spoken_i) begin
      digits_q <= {digits_q[39:0], 4'd0};
      left_q   <= left_q - 1'b1;
    end else if (written_i || read_i) begin
      digits_q  <= {12'd0, read_data_i};
      left_q    <= read_i ? 4'd9 : 4'd1;
      refused_q <= refused_i;
    end else if (writes || reads) begin
      busy_q <= 1'b1;
    end else if (listens && (is_decimal || is_letter)) begin
      digits_q <= {digits_q[39:0], digit};
    end
  end
endmodule

`default_nettype wire
