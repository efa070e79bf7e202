import '@snake/element/react';

export const theme = <snake-game theme="drak" />;
export const rules = <snake-game rules={{ colls: 9 }} />;
export const event = <snake-game onsnake-end={(event) => event.detail.points} />;
